//! A consistent copy of a database, which may be in use.

use std::{fs::File, io, path::Path};

use anyhow::{Context, anyhow};
use rusqlite::Connection;

use super::files::{SideCopy, sync_folder_of};

/// The copy is private, appears whole or not at all, and never replaces a file.
pub fn back_up(source: &Connection, to: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(!to.exists(), "that file exists already");
    let copy = SideCopy::Partial.create_beside(to)?;
    copy_into(source, copy.path())?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(to).map_err(io::Error::from)?;
    sync_folder_of(to);
    Ok(())
}

/// A copy with no name, which goes when it is closed. In a container only the database's folder can be written.
pub fn unnamed_copy(source: &Connection, database: &Path) -> anyhow::Result<File> {
    let copy = SideCopy::Partial.create_beside(database)?;
    copy_into(source, copy.path()).map(|()| copy.into_file())
}

pub(super) fn copy_into(source: &Connection, empty_file: &Path) -> anyhow::Result<()> {
    let name = empty_file.to_str().context("its path is not UTF-8")?;
    source.execute("VACUUM INTO ?", [name]).map(drop).map_err(|cause| anyhow!("{cause}"))
}
