//! Puts a backup in a database's place, whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use tempfile::TempDir;

use super::{
    backup::{folder_of, sync_folder_of},
    files::{self, APPLICATION_ID},
    open::open_to_read,
    permissions,
};

/// A copy of a backup that is being prepared. Until it is committed, the database stays as it is.
pub struct Replacement {
    database: PathBuf,
    /// Holds the copy and its log, beside the database.
    folder: TempDir,
    lock: File,
}

impl Replacement {
    /// Refuses a database that is being served, or that is another program's.
    pub fn begin(database: &Path) -> anyhow::Result<Self> {
        let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
        ensure!(!database.is_dir(), "it is a folder");
        ensure!(
            files::application_id(&database).is_none_or(|id| id == APPLICATION_ID)
                || open_to_read(&database).is_ok(),
            "it belongs to another program"
        );
        let lock = files::open_lock_file(&database)?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            bail!("a server is using it; stop that first");
        }
        let replacement = Self { folder: TempDir::new_in(folder_of(&database)?)?, database, lock };
        permissions::give_to_owner_of(&replacement.lock, &replacement.model_of_owner()?)?;
        Ok(replacement)
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("restored.db")
    }

    /// Takes a backup from a file. Any log beside that counts too.
    pub fn fill_from_file(&self, backup: &Path) -> anyhow::Result<()> {
        super::backup::back_up(&open_to_read(backup)?, &self.path())?;
        self.check()
    }

    pub fn fill_from_stream(&self, backup: &mut impl Read) -> anyhow::Result<()> {
        ensure!(io::copy(backup, &mut permissions::create(&self.path())?)? > 0, "it is empty");
        self.check()
    }

    fn check(&self) -> anyhow::Result<()> {
        let verdict =
            open_to_read(&self.path())?.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        let verdict = verdict.map_err(|cause| anyhow!("{cause}"))?;
        ensure!(verdict == "ok", "it is damaged");
        Ok(())
    }

    /// Moves the database and its log to a name that is free, which it returns.
    pub fn set_database_aside(&self) -> anyhow::Result<PathBuf> {
        let mut names =
            (1..100).map(|number| self.database.with_added_extension(format!("unreadable-{number}")));
        let aside = names.find(|name| !name.exists()).context("too many were set aside before")?;
        for (log, log_aside) in files::logs_of(&self.database).iter().zip(files::logs_of(&aside)) {
            if log.exists() {
                fs::rename(log, log_aside)?;
            }
        }
        fs::rename(&self.database, &aside)?;
        permissions::make_private(&aside)?;
        Ok(aside)
    }

    /// The copy must have been closed, which empties its log into it.
    pub fn commit(self) -> anyhow::Result<()> {
        ensure!(!files::logs_of(&self.path())[0].exists(), "the copy's log could not be written into it");
        let copy = File::options().write(true).open(self.path())?;
        permissions::give_to_owner_of(&copy, &self.database.with_added_extension("lock"))?;
        copy.sync_all()?;
        for log in files::logs_of(&self.database).iter().filter(|log| log.exists()) {
            // The last connection to close takes the log along.
            ensure!(!self.database.exists(), "another process has it open; stop that first");
            fs::remove_file(log)?;
        }
        fs::rename(self.path(), &self.database)?;
        sync_folder_of(&self.database);
        Ok(())
    }

    fn model_of_owner(&self) -> io::Result<PathBuf> {
        if self.database.exists() { Ok(self.database.clone()) } else { folder_of(&self.database) }
    }
}
