//! Makes one file of each lazily loaded part of the page, and the script that loads them.
//!
//! The splitter gives a module for each part, and a *chunk* for each set of parts that share code. A part needs
//! dozens of chunks, and each would cost a request. So its module carries them along, as custom sections, and their
//! names in one more.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use rayon::prelude::*;
use walrus::ModuleConfig;
use wasm_encoder::{CustomSection, Section};

use crate::{bundle::File, frontend};

pub const LOADER: &str = "part-loader.js";

/// Gives the parts' files, and the loader. `parts` names the modules in `folder` that each needs: its chunks, and
/// then its own.
pub fn pack(folder: &Path, parts: &BTreeMap<String, Vec<String>>) -> Result<(Vec<File>, File)> {
    let names = BTreeSet::from_iter(parts.values().flatten());
    let modules = names.into_par_iter().map(|name| Ok((name, read_compacted(folder, name)?)));
    let modules: BTreeMap<&String, Vec<u8>> = modules.collect::<Result<_>>()?;

    let (mut files, mut loader) = (Vec::new(), frontend::text(&format!("assets/{LOADER}"))?);
    for (part, needed) in parts {
        let (own, chunks) = needed.split_last().with_context(|| format!("{part} was not split off"))?;
        let (name, mut bytes) = (format!("{own}.wasm"), modules[own].clone());
        for chunk in chunks {
            CustomSection { name: chunk.into(), data: (&modules[chunk]).into() }.append_to(&mut bytes);
        }
        CustomSection { name: "chunks".into(), data: serde_json::to_vec(chunks)?.into() }
            .append_to(&mut bytes);
        writeln!(loader, "export const __wasm_split_load_{part} = loader({name:?});")?;
        files.push(File { name, bytes });
    }
    Ok((files, File { name: LOADER.to_owned(), bytes: loader.into() }))
}

/// The splitter leaves every address padded to five bytes, and writing the module anew drops that.
fn read_compacted(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let bytes = fs::read(folder.join(name).with_extension("wasm"))?;
    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(&bytes)?;
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}
