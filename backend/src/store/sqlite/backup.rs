//! A consistent copy of a database, which may be in use.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use rusqlite::Connection;
use tempfile::NamedTempFile;

/// The copy is private, appears whole or not at all, and never replaces a file.
pub fn back_up(source: &Connection, to: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(!to.exists(), "that file exists already");
    let copy = copy_beside(source, to)?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(to).map_err(io::Error::from)?;
    sync_folder_of(to);
    Ok(())
}

/// A copy with no name, which goes when it is closed. In a container only the database's folder can be written.
pub fn unnamed_copy(source: &Connection, database: &Path) -> anyhow::Result<File> {
    Ok(copy_beside(source, database)?.into_file())
}

fn copy_beside(source: &Connection, neighbour: &Path) -> anyhow::Result<NamedTempFile> {
    let copy = NamedTempFile::new_in(folder_of(neighbour)?)?;
    let name = copy.path().to_str().context("its path is not UTF-8")?;
    source.execute("VACUUM INTO ?", [name]).map_err(|cause| anyhow!("{cause}"))?;
    Ok(copy)
}

pub(super) fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(file)?;
    path.pop();
    Ok(path)
}

/// A new name is on disk only once its folder is. Not every system can sync one.
pub(super) fn sync_folder_of(file: &Path) {
    let _ = folder_of(file).and_then(|folder| File::open(folder)?.sync_all());
}
