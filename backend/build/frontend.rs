//! Reads the page's source files.

use std::{fs, io};

use anyhow::{Context, Result};

use crate::bundle::File;

pub const FOLDER: &str = "../frontend";

fn read(path: &str) -> Result<Vec<u8>> {
    fs::read(format!("{FOLDER}/{path}")).with_context(|| format!("cannot read frontend/{path}"))
}

pub fn text(path: &str) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

pub fn asset(name: &str) -> Result<File> {
    Ok(File { name: name.to_owned(), bytes: read(&format!("assets/{name}"))? })
}

/// The networks' weights, which the engine's worker fetches.
pub fn weights() -> Result<Vec<File>> {
    let file = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok(File { name: entry.file_name().to_string_lossy().into_owned(), bytes: fs::read(entry.path())? })
    };
    let mut files = fs::read_dir("../shared/weights")?.map(file).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.name.ends_with(".bin"));
    files.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(files)
}

/// The stylesheets that `page.css` imports, as one file.
pub fn stylesheet() -> Result<File> {
    let list = text("style/page.css")?;
    let imports = list.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets = imports.map(|name| read(&format!("style/{name}"))).collect::<Result<Vec<_>>>()?;
    Ok(File { name: "page.css".to_owned(), bytes: sheets.concat() })
}
