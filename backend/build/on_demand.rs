//! Makes one file of each part of the page that is loaded on demand, and the script that loads them.
//!
//! The splitter gives a module for each part, and a *chunk* for each set of parts that share code. Most
//! chunks are so small that their headers would outweigh them, and each would be compressed alone. So a
//! part's module carries its chunks along, as custom sections, and their names in one more.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt::Write as _,
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use tictactoe_catalogue::Language;
use walrus::ModuleConfig;
use wasm_encoder::{CustomSection, Section};

use crate::{bundle::File, frontend, shrink};

pub const LOADER: &str = "page-loader.js";
/// The parts that a link to Home or to an invite opens with.
const FIRST_PARTS: [&str; 2] = ["home", "online_game"];

/// `parts` names the modules in `folder` that each part needs: its chunks, and then its own.
pub fn pack(folder: &Path, parts: HashMap<String, Vec<String>>) -> Result<BTreeMap<String, File>> {
    // In order, so that the same sources give the same loader.
    let mut files = BTreeMap::new();
    for (part, modules) in parts {
        let (own, chunks) = modules.split_last().with_context(|| format!("{part} was not split off"))?;
        let mut bytes = read_compacted(folder, own)?;
        for chunk in chunks {
            CustomSection { name: chunk.into(), data: read_compacted(folder, chunk)?.into() }
                .append_to(&mut bytes);
        }
        CustomSection { name: "chunks".into(), data: format!("{chunks:?}").into_bytes().into() }
            .append_to(&mut bytes);
        files.insert(part, File { name: format!("{own}.wasm"), bytes });
    }
    Ok(files)
}

/// The keys of the groups of messages that the main wasm and the first parts use.
pub fn first_groups(main: &File, parts: &BTreeMap<String, File>, english: &Language) -> BTreeSet<String> {
    let first_parts = FIRST_PARTS.iter().filter_map(|&part| parts.get(part));
    first_parts.chain([main]).flat_map(|file| groups_in(file, english)).collect()
}

pub fn loader(
    parts: &BTreeMap<String, File>,
    first_groups: &BTreeSet<String>,
    english: &Language,
) -> Result<File> {
    let mut script = frontend::text(&format!("assets/{LOADER}"))?;
    for (part, file) in parts {
        let needs_all_messages = !groups_in(file, english).is_subset(first_groups);
        writeln!(
            script,
            "export const __wasm_split_load_{part} = loader({:?}, {needs_all_messages});",
            file.name
        )?;
    }
    Ok(File { name: LOADER.to_owned(), bytes: script.into() })
}

/// The splitter puts a group's key where the code that uses it is, or else in the main wasm.
fn groups_in(wasm: &File, english: &Language) -> BTreeSet<String> {
    let text = String::from_utf8_lossy(&wasm.bytes);
    english.groups.iter().map(|group| group.key.clone()).filter(|key| text.contains(key)).collect()
}

/// The splitter leaves every address padded to five bytes, and writing the module anew drops that.
fn read_compacted(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let bytes = fs::read(folder.join(name).with_extension("wasm"))?;
    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(&bytes)?;
    walrus::passes::gc::run(&mut module);
    shrink::with_like_functions_together(&module.emit_wasm())
}
