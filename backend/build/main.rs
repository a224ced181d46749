//! Builds the page and embeds it, so that cargo alone makes the one binary.

mod bundle;
mod compress;
mod frontend;
mod locations;
mod on_demand;
mod shrink;
mod template;
mod wasm;

use std::{env, fs, path::PathBuf, process::ExitCode};

use anyhow::{Result, bail};

use crate::{bundle::Bundle, frontend::Catalogue};

const WITHOUT_PAGE: &str = "<!doctype html><title>Tic-tac-toe</title>This server was built without its page.";

/// The texts that `src/http/page.rs` serves.
#[derive(Default)]
struct Documents {
    index: String,
    service_worker: String,
    preview_title: String,
    invite_preview_title: String,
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
    let mut bundle = Bundle::default();
    let Documents {
        index,
        service_worker,
        preview_title,
        invite_preview_title,
        invite_preload,
        home_preload,
    } = if cfg!(feature = "page") {
        for input in ["../frontend", "../shared/src", "../.cargo", "../Cargo.toml", "../Cargo.lock"] {
            println!("cargo::rerun-if-changed={input}");
        }
        let builder = wasm::Builder::new(&out)?;
        add_assets(&mut bundle, [builder.engine()?, builder.page()?])?;
        fill_in_documents(&bundle)?
    } else {
        Documents { index: WITHOUT_PAGE.to_owned(), ..Documents::default() }
    };
    let assets = bundle.embed(&out)?;
    let source = format!(
        "const INDEX: &str = {index:?};\n\
         const SERVICE_WORKER: &str = {service_worker:?};\n\
         const PREVIEW_TITLE: &str = {preview_title:?};\n\
         const INVITE_PREVIEW_TITLE: &str = {invite_preview_title:?};\n\
         const INVITE_PRELOAD: &str = {invite_preload:?};\n\
         const HOME_PRELOAD: &str = {home_preload:?};\n\
         static ASSETS: &[Asset] = {assets};\n"
    );
    Ok(fs::write(out.join("page.rs"), source)?)
}

/// Each file comes after those that it mentions.
fn add_assets(bundle: &mut Bundle, wasm: [wasm::Built; 2]) -> Result<()> {
    for built in wasm {
        built.modules.into_iter().for_each(|module| bundle.add(module));
        bundle.add_together(built.scripts);
    }
    let pictures = ["icon.svg", "icon-192.png", "icon-512.png", "preview.png"];
    let texts = ["app.webmanifest", "think.js", "sandbox.js", "check-browser.js", "start.js"];
    for name in pictures.into_iter().chain(texts) {
        bundle.add(frontend::asset(name)?);
    }
    bundle.add(frontend::stylesheet()?);
    Ok(())
}

fn fill_in_documents(bundle: &Bundle) -> Result<Documents> {
    let mut catalogue = Catalogue::read()?;
    let index = template::fill(&frontend::text("index.html")?, |kind, name| match kind {
        "asset" => bundle.path_of(name),
        "file" => frontend::text(name),
        "text" => catalogue.html(name),
        // These differ from request to request.
        "server" => Ok(format!("{{{{server:{name}}}}}")),
        _ => bail!("index.html has a placeholder of the unknown kind `{kind}`"),
    })?;
    let service_worker =
        template::fill(&frontend::text("assets/service-worker.js")?, |kind, name| match (kind, name) {
            ("asset", _) => bundle.path_of(name),
            ("build", "version") => Ok(bundle::hash(index.as_bytes())),
            ("build", "offline_files") => Ok(bundle.offline_paths().join(" ")),
            _ => bail!("service-worker.js has the unknown placeholder `{kind}:{name}`"),
        })?;
    let (preview_title, invite_preview_title) =
        (catalogue.html("app_name")?, catalogue.html("html_invite_title")?);
    catalogue.refuse_unused()?;
    let preload = |file| -> Result<String> {
        Ok(format!(r#"<link rel="preload" href="{}" as="fetch" crossorigin>"#, bundle.path_of(file)?))
    };
    Ok(Documents {
        index: bundle::without_asides(&index),
        service_worker,
        preview_title,
        invite_preview_title,
        invite_preload: preload("split_online_game.wasm")?,
        home_preload: preload("split_home.wasm")?,
    })
}
