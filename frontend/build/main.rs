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

    if cfg!(feature = "trunk") {
        fs::write(out.join("english.json"), english.to_json(&english, |_| true))?;
    } else if env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        // The splitter follows these to find the code that only one screen uses.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // Data comes after the stack, and an address below 1 MiB takes a byte less.
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 768 * 1024);
    }
    Ok(())
}
