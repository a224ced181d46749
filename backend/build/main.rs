//! Builds the page and the notices and embeds them, so that cargo alone makes the one binary.

mod bundle;
mod compress;
mod crates;
mod frontend;
mod languages;
mod locations;
mod notices;
mod on_demand;
mod shrink;
mod template;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, bail};

use crate::{
    bundle::Bundle,
    languages::{Index, Languages},
};

/// The texts that `src/http/page.rs` serves.
#[derive(Default)]
struct Documents {
    indexes: Vec<Index>,
    service_worker: String,
    /// The tags that fetch the first screen at once, rather than when the main wasm asks for it.
    invite_preload: String,
    home_preload: String,
}

fn main() -> ExitCode {
    let Err(cause) = build() else { return ExitCode::SUCCESS };
    eprintln!("error: {cause:#}");
    ExitCode::FAILURE
}

fn build() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../Cargo.lock");
    fs::write(out.join("notices.txt"), notices::text()?)?;
    let mut bundle = Bundle::default();
    let Documents { indexes, service_worker, invite_preload, home_preload } =
        if cfg!(feature = "page") { build_page(&mut bundle, &out)? } else { Documents::default() };
    let assets = bundle.embed(&out, &wasm::target_dir(&out).join("compressed"))?;
    let source = format!(
        "static INDEXES: &[Index] = &{indexes:?};\n\
         const SERVICE_WORKER: &str = {service_worker:?};\n\
         const INVITE_PRELOAD: &str = {invite_preload:?};\n\
         const HOME_PRELOAD: &str = {home_preload:?};\n\
         static ASSETS: &[Asset] = {assets};\n"
    );
    Ok(fs::write(out.join("page.rs"), source)?)
}

fn build_page(bundle: &mut Bundle, out: &Path) -> Result<Documents> {
    for input in [
        "frontend",
        "shared/src",
        "shared/puzzles",
        "shared/openings",
        "shared/weights",
        ".cargo",
        "Cargo.toml",
    ] {
        println!("cargo::rerun-if-changed=../{input}");
    }
    let (languages, builder) = (Languages::read()?, wasm::Builder::new(out)?);
    let (engine, (page, first_groups)) = (builder.engine()?, builder.page(languages.english())?);
    add_assets(bundle, [engine, page])?;
    languages.add_files(bundle)?;
    let indexes = languages.indexes(bundle, &first_groups)?;
    fill_in_documents(bundle, indexes)
}

/// Each file comes after those that it mentions.
fn add_assets(bundle: &mut Bundle, wasm: [wasm::Built; 2]) -> Result<()> {
    for built in wasm {
        built.modules.into_iter().for_each(|module| bundle.add(module));
        bundle.add_together(built.scripts);
    }
    frontend::weights()?.into_iter().for_each(|file| bundle.add(file));
    let pictures = ["icon.svg", "icon-192.png", "icon-512.png", "preview.png"];
    let texts = ["think.js", "sandbox.js", "check-browser.js", "start.js"];
    for name in pictures.into_iter().chain(texts) {
        bundle.add(frontend::asset(name)?);
    }
    bundle.add(frontend::stylesheet()?);
    Ok(())
}

fn fill_in_documents(bundle: &Bundle, indexes: Vec<Index>) -> Result<Documents> {
    let service_worker =
        template::fill(&frontend::text("assets/service-worker.js")?, |kind, name| match (kind, name) {
            ("asset", _) => bundle.path_of(name),
            ("build", "version") => Ok(bundle::hash(format!("{indexes:?}").as_bytes())),
            ("build", "offline_files") => Ok(bundle.offline_paths().join(" ")),
            _ => bail!("service-worker.js has the unknown placeholder `{kind}:{name}`"),
        })?;
    let preload = |file| -> Result<String> {
        Ok(format!(r#"<link rel="preload" href="{}" as="fetch" crossorigin>"#, bundle.path_of(file)?))
    };
    Ok(Documents {
        indexes,
        service_worker,
        invite_preload: preload("split_online_game.wasm")?,
        home_preload: preload("split_home.wasm")?,
    })
}
