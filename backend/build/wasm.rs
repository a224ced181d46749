//! Compiles the page and its engine to wasm, and makes the JavaScript that loads them.

use std::{
    env, fs, mem,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::{bundle::File, parts};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct WasmFiles {
    pub modules: Vec<File>,
    /// These import each other.
    pub scripts: Vec<File>,
}

pub struct WasmBuilder {
    target_dir: PathBuf,
    work_dir: PathBuf,
}

impl WasmBuilder {
    pub fn new(out: &Path) -> Result<Self> {
        require_target()?;
        Ok(Self { target_dir: target_dir(out), work_dir: out.join("wasm") })
    }

    pub fn engine(&self) -> Result<WasmFiles> {
        let (module, script) = self.bind(&self.compile("engine")?, "engine")?;
        Ok(WasmFiles { modules: vec![module], scripts: vec![script] })
    }

    /// The page's main wasm, and one for each lazily loaded part.
    pub fn page(&self) -> Result<WasmFiles> {
        let whole = fs::read(self.compile("page")?)?;
        let (main, link_name) = (self.work_dir.join("page.wasm"), format!("./{}", parts::LOADER));
        let mut options = wasm_split_cli_support::Options::new(&whole);
        options.output_dir = &self.work_dir;
        options.main_out_path = &main;
        options.link_name = &link_name;
        let split = wasm_split_cli_support::transform(options).map_err(|cause| anyhow!("{cause:?}"))?;

        let (main, script) = self.bind(&main, "page")?;
        let (mut modules, loader) = parts::pack(&self.work_dir, &split.prefetch_map.into_iter().collect())?;
        modules.push(main);
        Ok(WasmFiles { modules, scripts: vec![script, loader] })
    }

    /// Runs the binary's alias in `.cargo/config.toml`, and gives the path of its wasm.
    fn compile(&self, binary: &str) -> Result<PathBuf> {
        // A panic names its file, and visitors are not to learn the builder's home folder. `scripts/setup.sh` passes
        // the same flag, or each would compile everything again.
        let home = env::home_dir().unwrap_or_else(|| "~".into());
        let remapping = format!("--remap-path-prefix={}=~", home.display());
        let status = Command::new(env::var("CARGO")?)
            .arg(format!("build-{binary}"))
            .args(["--config", &format!("target.{TARGET}.rustflags=[{remapping:?}]")])
            .arg("--target-dir")
            .arg(&self.target_dir)
            // These are meant for the native build, or for clippy.
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("RUSTFLAGS")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        ensure!(status.success(), "the {binary} did not compile");
        Ok(self.target_dir.join(TARGET).join("wasm").join(binary).with_extension("wasm"))
    }

    /// The wasm as a browser can load it, and the script that does so.
    fn bind(&self, wasm: &Path, binary: &str) -> Result<(File, File)> {
        let mut output = Bindgen::new()
            .input_path(wasm)
            .web(true)?
            .omit_default_module_path(false)
            // The parts link to the main wasm through these.
            .keep_lld_exports(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let renamings = shorten_imports(&mut output);
        output.emit(&self.work_dir)?;

        let script_name = format!("{binary}.js");
        let mut script = fs::read_to_string(self.work_dir.join(&script_name))?;
        for (long, short) in renamings {
            ensure!(script.contains(&long), "{script_name} does not define {long}");
            script = script.replace(&long, &short);
        }
        let name = format!("{binary}_bg.wasm");
        let bytes = fs::read(self.work_dir.join(&name))?;
        Ok((File { name, bytes }, File { name: script_name, bytes: script.into() }))
    }
}

/// Minifies the names of the functions that the wasm imports from its script, and gives each old name with the new.
///
/// Every name ends in a hash, which stands in both files and does not compress.
fn shorten_imports(output: &mut Output) -> Vec<(String, String)> {
    let mut renamings = Vec::new();
    for import in output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")) {
        let short = format!("${}", renamings.len());
        renamings.push((mem::replace(&mut import.name, short.clone()), short));
    }
    renamings
}

fn require_target() -> Result<()> {
    let printed =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let is_installed = Path::new(String::from_utf8(printed.stdout)?.trim()).is_dir();
    ensure!(
        is_installed,
        "the page needs Rust's wasm target: run `rustup target add {TARGET}`, or use scripts/run"
    );
    Ok(())
}

/// The inner cargo needs a folder of its own, or it waits for ever on the outer one's lock.
/// One beside `debug` and `release` lets every profile share a single build of the page.
pub fn target_dir(out: &Path) -> PathBuf {
    // OUT_DIR is {target}/{profile}/build/{package}/out.
    let builds = out.ancestors().take(4).find(|folder| folder.ends_with("build"));
    builds.and_then(|builds| builds.ancestors().nth(2)).unwrap_or(out).join("page")
}
