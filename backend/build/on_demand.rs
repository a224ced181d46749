//! Makes one file of each part of the page that is loaded on demand, and the script that loads them.
//!
//! The splitter gives a module for each part, and a *chunk* for each set of parts that share code. Most
//! chunks are so small that their headers would outweigh them, and each would be compressed alone. So a
//! part's module carries its chunks along, as custom sections, and their names in one more.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Write as _,
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use walrus::ModuleConfig;
use wasm_encoder::{CustomSection, Section};

use crate::{bundle::File, frontend, shrink};

pub const LOADER: &str = "page-loader.js";

/// `parts` names the modules in `folder` that each part needs: its chunks, and then its own.
pub fn pack(folder: &Path, parts: HashMap<String, Vec<String>>) -> Result<(Vec<File>, File)> {
    let (mut files, mut loader) = (Vec::new(), frontend::text(&format!("assets/{LOADER}"))?);
    // In order, so that the same sources give the same files.
    for (part, modules) in BTreeMap::from_iter(parts) {
        let (own, chunks) = modules.split_last().with_context(|| format!("{part} was not split off"))?;
        let mut bytes = read_compacted(folder, own)?;
        for chunk in chunks {
            CustomSection { name: chunk.into(), data: read_compacted(folder, chunk)?.into() }
                .append_to(&mut bytes);
        }
        CustomSection { name: "chunks".into(), data: format!("{chunks:?}").into_bytes().into() }
            .append_to(&mut bytes);
        let name = format!("{own}.wasm");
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
    shrink::with_like_functions_together(&module.emit_wasm())
}
