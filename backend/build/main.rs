//! Builds the page and the licence notices and embeds them, so that cargo alone makes the one binary.

mod bundle;
mod compress;
mod crates;
mod frontend;
mod html;
mod licences;
mod parts;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, bail};
use tictactoe_catalogue::{Catalogue, template};

use crate::bundle::{Bundle, File};

const PAGE_SOURCES: [&str; 7] =
    ["frontend", "shared/src", "shared/puzzles", "shared/openings", "shared/weights", ".cargo", "Cargo.toml"];

fn main() -> ExitCode {
    let Err(cause) = build() else { return ExitCode::SUCCESS };
    eprintln!("error: {cause:#}");
    ExitCode::FAILURE
}

/// Writes `notices.txt`, the `locales.rs` that `src/language.rs` includes, and the `page.rs` that `src/http/page.rs` includes.
fn build() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=../Cargo.lock");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("notices.txt"), licences::text()?)?;
    println!("cargo::rerun-if-changed=../frontend/locales");
    let catalogue = Catalogue::read(frontend::FOLDER.as_ref())?;
    fs::write(out.join("locales.rs"), locales(&catalogue)?)?;

    let (mut assets, mut pages, mut service_worker) = (String::new(), String::new(), String::new());
    if cfg!(feature = "page") {
        PAGE_SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed=../{source}"));
        catalogue.problems().iter().for_each(|problem| println!("cargo::warning={problem}"));
        let bundle = bundle_assets(&catalogue, &out)?;
        assets = bundle.to_rust(&out, &wasm::target_dir(&out).join("compressed"))?;
        pages = html::to_rust(&catalogue, &bundle)?;
        service_worker = fill_service_worker(&bundle, &bundle::hash(pages.as_bytes()))?;
    }
    let source = format!(
        "static ASSETS: &[Asset] = &[{assets}];\n\
         static PAGES: &[Page] = &[{pages}];\n\
         const SERVICE_WORKER: &str = {service_worker:?};\n"
    );
    Ok(fs::write(out.join("page.rs"), source)?)
}

/// A slice of each language's tag and Fluent source.
fn locales(catalogue: &Catalogue) -> Result<String> {
    let mut locales = Vec::new();
    for language in catalogue.languages() {
        locales.push((&language.tag, frontend::text(&format!("locales/{}.ftl", language.tag))?));
    }
    Ok(format!("&{locales:?}"))
}

/// Each file is added after those that it mentions.
fn bundle_assets(catalogue: &Catalogue, out: &Path) -> Result<Bundle> {
    let (mut bundle, builder) = (Bundle::default(), wasm::WasmBuilder::new(out)?);
    for built in [builder.page()?, builder.engine()?] {
        built.modules.into_iter().for_each(|module| bundle.add(module));
        bundle.add_together(built.scripts);
    }
    frontend::weights()?.into_iter().for_each(|file| bundle.add(file));
    let pictures = ["icon.svg", "icon-192.png", "icon-512.png", "preview.png"];
    let scripts = ["engine-worker.js", "sandbox.js", "check-browser.js", "start.js"];
    for name in pictures.into_iter().chain(scripts) {
        bundle.add(frontend::asset(name)?);
    }
    bundle.add(frontend::stylesheet()?);
    for (name, text) in catalogue.assets()? {
        bundle.add(File { name, bytes: text.into() });
    }
    Ok(bundle)
}

fn fill_service_worker(bundle: &Bundle, version: &str) -> Result<String> {
    template::fill(&frontend::text("assets/service-worker.js")?, |group, name| match (group, name) {
        ("asset", _) => bundle.path_of(name),
        ("build", "version") => Ok(version.to_owned()),
        ("build", "offline_files") => Ok(bundle.offline_paths().join(" ")),
        _ => bail!("service-worker.js has the unknown placeholder `{group}:{name}`"),
    })
}
