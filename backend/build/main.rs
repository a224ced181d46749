//! Builds the page and embeds it, so that cargo alone makes the one binary.

mod bundle;
mod wasm;

use std::{env, fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};

use crate::bundle::Bundle;

const WITHOUT_PAGE: &str = "<!doctype html><title>Tic-tac-toe</title>This server was built without its page.";

fn main() -> ExitCode {
    let Err(cause) = build() else { return ExitCode::SUCCESS };
    eprintln!("error: {cause:#}");
    ExitCode::FAILURE
}

fn build() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut bundle = Bundle::new(&out);
    if !cfg!(feature = "page") {
        return bundle.finish(WITHOUT_PAGE, "");
    }
    for input in ["../frontend", "../shared/src", "../.cargo", "../Cargo.toml", "../Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let frontend = PathBuf::from("../frontend");
    let read =
        |path: &str| fs::read(frontend.join(path)).with_context(|| format!("cannot read frontend/{path}"));

    wasm::build("tictactoe-engine", "engine", "wasm-fast", &out, &mut bundle)?;

    // `index.html` lists the page's parts for trunk, and this reads the same list.
    let (mut html, mut styles) = (String::new(), Vec::new());
    for line in String::from_utf8(read("index.html")?)?.lines() {
        if !line.contains("data-trunk") {
            html.push_str(line.trim_start());
            html.push('\n');
        } else if line.contains(r#"rel="css""#) {
            styles.extend(read(attribute(line, "href")?)?);
        } else if line.contains(r#"rel="inline""#) {
            html.push_str(str::from_utf8(&read(attribute(line, "href")?)?)?);
        } else if line.contains(r#"rel="copy-file""#) {
            let path = attribute(line, "href")?;
            bundle.add(path.trim_start_matches("assets/"), read(path)?)?;
        }
    }
    wasm::build("tictactoe-frontend", "page", "wasm", &out, &mut bundle)?;
    bundle.add("page.css", styles)?;
    bundle.add("start.js", read("assets/start.js")?)?;
    let head = r#"<link rel="stylesheet" href="assets/page.css">
<link rel="preload" href="assets/page_bg.wasm" as="fetch" crossorigin>
<link rel="modulepreload" href="assets/page.js">
<script type="module" src="assets/start.js" blocking="render"></script>
</head>"#;
    bundle.finish(&html.replacen("</head>", head, 1), str::from_utf8(&read("assets/service-worker.js")?)?)
}

fn attribute<'a>(tag: &'a str, name: &str) -> Result<&'a str> {
    let value = tag.split_once(&format!(r#" {name}=""#)).and_then(|(_, rest)| rest.split('"').next());
    value.with_context(|| format!("index.html has no {name} in {tag}"))
}
