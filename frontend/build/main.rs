//! Makes the messages' types, and prepares the wasm for being split.

mod message_types;

use std::{env, fs, path::PathBuf};

use anyhow::Result;
use tictactoe_catalogue::Language;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales/en.ftl");
    let english = Language::read_english("locales".as_ref())?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), message_types::source(&english)?)?;
    fs::write(out.join("english.json"), english.to_json(&english))?;

    if env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" && !cfg!(feature = "trunk") {
        // The splitter follows the relocations to find the code that only one part uses.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}
