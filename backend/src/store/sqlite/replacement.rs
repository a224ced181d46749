//! Puts a backup in a database's place.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::{NamedTempFile, TempPath};

use super::{
    backup::copy_into,
    files::{self, APPLICATION_ID, SideCopy},
    open::open_to_read,
    permissions,
};

/// A copy of a backup that is being prepared beside the database. Dropping it deletes the copy.
pub struct Replacement {
    database: PathBuf,
    copy: NamedTempFile,
    /// Opening the copy as a store makes this file.
    _lock_file_of_copy: TempPath,
    _lock: File,
}

impl Replacement {
    /// Refuses a database that is being served, or that is another program's.
    pub fn begin(database: &Path) -> anyhow::Result<Self> {
        let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
        ensure!(!database.is_dir(), "it is a folder");
        // A new database has its id only in its log.
        let has_other_id = files::application_id(&database).is_some_and(|id| id != APPLICATION_ID);
        ensure!(
            !has_other_id || open_to_read(&database).is_ok(),
            "it belongs to another program; if it is ours and damaged, move it away first"
        );
        let lock = files::open_lock_file(&database)?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            bail!("a server is using it; stop that first");
        }
        let copy = SideCopy::Partial.create_beside(&database)?;
        let model = if database.exists() { database.clone() } else { files::folder_of(&database)? };
        [&lock, copy.as_file()]
            .into_iter()
            .try_for_each(|file| permissions::give_to_owner_of(file, &model))?;
        let lock_file_of_copy = TempPath::try_from_path(copy.path().with_added_extension("lock"))?;
        Ok(Self { database, copy, _lock_file_of_copy: lock_file_of_copy, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.copy.path()
    }

    /// Any log beside the file counts too.
    pub fn fill_from_file(&self, backup: &Path) -> anyhow::Result<()> {
        copy_into(&open_whole(backup)?, self.path())
    }

    pub fn fill_from_stream(&self, backup: &mut impl Read) -> anyhow::Result<()> {
        ensure!(io::copy(backup, &mut self.copy.as_file())? > 0, "it is empty");
        open_whole(self.path()).map(drop)
    }

    /// Whether the database is beyond reading, rather than locked, on a full disk or of a later version.
    pub fn is_database_damaged(&self) -> bool {
        let connection = Connection::open_with_flags(&self.database, OpenFlags::SQLITE_OPEN_READ_WRITE);
        match connection.and_then(|connection| is_intact(&connection)) {
            Ok(is_intact) => !is_intact,
            Err(cause) => matches!(
                cause.sqlite_error_code(),
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
            ),
        }
    }

    /// Whether another process has it open, given that this one has closed it. The last to close takes the log along.
    pub fn is_database_open(&self) -> bool {
        files::logs_of(&self.database)[0].exists()
    }

    /// Gives the new name of the database that it has replaced, if there was one.
    pub fn commit(self) -> anyhow::Result<Option<PathBuf>> {
        ensure!(!files::logs_of(self.path())[0].exists(), "the copy's log could not be written into it");
        self.copy.as_file().sync_all()?;
        let replaced = self.set_aside()?;
        self.copy.persist(&self.database).map_err(io::Error::from)?;
        files::sync_folder_of(&self.database);
        Ok(replaced)
    }

    /// A log that stayed would be taken for the new database's.
    fn set_aside(&self) -> io::Result<Option<PathBuf>> {
        let had_database = self.database.exists();
        let aside = SideCopy::Replaced.create_beside(&self.database)?.path().to_owned();
        let logs = files::logs_of(&self.database).into_iter().zip(files::logs_of(&aside));
        for (from, to) in
            logs.chain([(self.database.clone(), aside.clone())]).filter(|(from, _)| from.exists())
        {
            permissions::make_private(&from)?;
            // Its lifetime counts from now.
            File::options().write(true).open(&from)?.set_modified(SystemTime::now())?;
            fs::rename(from, to)?;
        }
        Ok(had_database.then_some(aside))
    }
}

fn open_whole(backup: &Path) -> anyhow::Result<Connection> {
    let connection = open_to_read(backup)?;
    let page_size: u32 = connection.query_one("PRAGMA page_size", [], |row| row.get(0))?;
    // SQLite reads the missing end of a page as zeros.
    ensure!(fs::metadata(backup)?.len().is_multiple_of(page_size.into()), "it is cut short");
    ensure!(is_intact(&connection).map_err(|cause| anyhow!("{cause}"))?, "it is damaged");
    Ok(connection)
}

fn is_intact(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_one("PRAGMA quick_check(1)", [], |row| Ok(row.get::<_, String>(0)? == "ok"))
}
