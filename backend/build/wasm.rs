//! Compiles a frontend binary to wasm, and makes the JavaScript that loads it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::bundle::Bundle;

const TARGET: &str = "wasm32-unknown-unknown";

/// Adds `{binary}_bg.wasm` and `{binary}.js` to the bundle.
pub fn build(package: &str, binary: &str, profile: &str, out: &Path, bundle: &mut Bundle) -> Result<()> {
    require_target()?;
    let target_dir = target_dir(out);
    let status = Command::new(env::var("CARGO")?)
        .args([
            "build",
            "--locked",
            "--package",
            package,
            "--bin",
            binary,
            "--target",
            TARGET,
            "--profile",
            profile,
        ])
        .arg("--target-dir")
        .arg(&target_dir)
        // These are meant for the native build, or for clippy.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(status.success(), "the page did not compile");

    let compiled = target_dir.join(TARGET).join(profile).join(binary).with_extension("wasm");
    Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    for name in [format!("{binary}_bg.wasm"), format!("{binary}.js")] {
        bundle.add(&name, fs::read(out.join(&name))?)?;
    }
    Ok(())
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
fn target_dir(out: &Path) -> PathBuf {
    // OUT_DIR is {target}/{profile}/build/{package}/out.
    let builds = out.ancestors().take(4).find(|folder| folder.ends_with("build"));
    builds.and_then(|builds| builds.ancestors().nth(2)).unwrap_or(out).join("page")
}
