//! The files of a database: its own, its log and its lock, and the copies beside it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::NamedTempFile;

use super::permissions;

/// "TTT!", in the file's header, tells our database from another program's.
pub const APPLICATION_ID: i32 = 0x5454_5421;
const APPLICATION_ID_OFFSET: usize = 68;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

/// A copy that stands beside the database for a while, with the kind in its name.
#[derive(Clone, Copy)]
pub enum SideCopy {
    /// It is being written. One stays only if its command was killed.
    Partial,
    /// The database that a restore has replaced, in case that was a mistake.
    Replaced,
}

impl SideCopy {
    /// A private, empty file, which is deleted when it is dropped.
    pub fn create_beside(self, file: &Path) -> io::Result<NamedTempFile> {
        tempfile::Builder::new().prefix(&self.prefix(file)).tempfile_in(folder_of(file)?)
    }

    fn prefix(self, file: &Path) -> String {
        let kind = match self {
            Self::Partial => "partial",
            Self::Replaced => "replaced",
        };
        format!("{}.{kind}-", file.file_name().unwrap_or_default().display())
    }

    const fn lifetime(self) -> Duration {
        match self {
            Self::Partial => Duration::from_hours(1),
            Self::Replaced => Duration::from_hours(7 * 24),
        }
    }
}

/// Forget me does not reach these copies, and a container has no other way to delete them.
pub fn delete_old_side_copies(database: &Path) -> io::Result<()> {
    let database = fs::canonicalize(database)?;
    for entry in fs::read_dir(folder_of(&database)?)?.flatten() {
        let is_old = |kind: SideCopy| {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            entry.file_name().to_string_lossy().starts_with(&kind.prefix(&database))
                && age() > Some(kind.lifetime())
        };
        if is_old(SideCopy::Partial) || is_old(SideCopy::Replaced) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

pub fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(file)?;
    path.pop();
    Ok(path)
}

/// A new name is on disk only once its folder is. Not every system can sync one.
pub fn sync_folder_of(file: &Path) {
    let _ = folder_of(file).and_then(|folder| File::open(folder)?.sync_all());
}

/// The write-ahead log and its index.
pub fn logs_of(database: &Path) -> [PathBuf; 2] {
    ["-wal", "-shm"].map(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        name.into()
    })
}

/// A server holds a lock on it.
pub fn open_lock_file(database: &Path) -> io::Result<File> {
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    permissions::create(&database.with_added_extension("lock"))
}

/// `None` unless the file is a SQLite database.
pub fn application_id(path: &Path) -> Option<i32> {
    let mut header = [0; APPLICATION_ID_OFFSET + 4];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    header.last_chunk().filter(|_| header.starts_with(SQLITE_MAGIC)).copied().map(i32::from_be_bytes)
}

/// Makes the database private, with its log and the backups in its folder. Earlier releases left them open to all.
pub fn make_private_with_backups(database: &Path) -> io::Result<()> {
    let database = fs::canonicalize(database)?;
    // First, so that none of these is opened below. Closing a file would release SQLite's locks on it.
    make_private_with_logs(&database)?;
    let beside =
        database.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let shared =
        beside.filter(|entry| entry.metadata().is_ok_and(|metadata| permissions::is_shared(&metadata)));
    for backup in shared.map(|entry| entry.path()).filter(|path| application_id(path) == Some(APPLICATION_ID))
    {
        // It may be another account's.
        let _ = make_private_with_logs(&backup);
    }
    Ok(())
}

fn make_private_with_logs(database: &Path) -> io::Result<()> {
    permissions::make_private(database)?;
    logs_of(database).iter().try_for_each(|log| permissions::make_private(log))?;
    permissions::make_private(&database.with_added_extension("lock"))
}
