//! A consistent copy of a database, which may be in use.

use std::{fs, path::Path};

use anyhow::{Context, anyhow};
use rusqlite::Connection;

/// The copy appears whole or not at all, and never replaces a file.
pub fn back_up(source: &Connection, to: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(!to.exists(), "that file exists already");
    let temporary = std::path::absolute(to)?.with_added_extension(format!("{}.tmp", std::process::id()));
    let file = fs::File::create_new(&temporary)?;
    let write = || {
        if let Some(Ok(original)) = source.path().map(fs::metadata) {
            file.set_permissions(original.permissions())?;
        }
        let name = temporary.to_str().context("its path is not UTF-8")?;
        source.execute("VACUUM INTO ?", [name]).map_err(|cause| anyhow!("{cause}"))?;
        file.sync_all()?;
        fs::rename(&temporary, to)?;
        // The new name is on disk only once its folder is. Not every system can sync one.
        let _ = temporary.parent().map(|folder| fs::File::open(folder)?.sync_all());
        Ok(())
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}
