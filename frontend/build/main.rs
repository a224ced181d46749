//! Compiles the message catalogue, and prepares the wasm for being split.

mod catalogue;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

const ENGLISH: &str = "locales/en.ftl";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let compiled = catalogue::compile(&fs::read_to_string(ENGLISH)?).context(ENGLISH)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), compiled)?;

    if !cfg!(feature = "trunk") && env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        // The splitter follows these to find the code that only one screen uses.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // Data comes after the stack, and an address below 1 MiB takes a byte less.
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 768 * 1024);
    }
    Ok(())
}
