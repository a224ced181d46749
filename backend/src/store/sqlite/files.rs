//! The files of a database: its own, its log and its lock, and the backups beside it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::permissions;

/// "TTT!", in the file's header, tells our database from another program's.
pub const APPLICATION_ID: i32 = 0x5454_5421;
const APPLICATION_ID_OFFSET: usize = 68;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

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
pub fn make_private(database: &Path) -> io::Result<()> {
    let database = fs::canonicalize(database)?;
    let beside =
        database.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let shared =
        beside.filter(|entry| entry.metadata().is_ok_and(|metadata| permissions::is_shared(&metadata)));
    // The database's own is never opened here, since closing a file would release SQLite's locks on it.
    let others = shared.map(|entry| entry.path()).filter(|path| *path != database);
    for backup in others.filter(|path| application_id(path) == Some(APPLICATION_ID)) {
        // It may be another account's.
        let _ = make_one_private(&backup);
    }
    make_one_private(&database)
}

fn make_one_private(database: &Path) -> io::Result<()> {
    permissions::make_private(database)?;
    logs_of(database).iter().try_for_each(|log| permissions::make_private(log))?;
    permissions::make_private(&database.with_added_extension("lock"))
}
