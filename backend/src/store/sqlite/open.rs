//! Opens the file, and brings its schema up to date.

use std::{fs, path::Path, time::Duration};

use anyhow::{anyhow, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::{
    files::{self, APPLICATION_ID},
    permissions,
};
use crate::store::schema::{self, Migrations, OpenMode};

/// `PRAGMA user_version` holds the version of the last one that has run.
const MIGRATIONS: Migrations =
    [include_str!("schema-1.sql"), include_str!("schema-4.sql"), include_str!("schema-8.sql")];

/// How long to wait for another process's write lock, while every request waits too.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// The write-ahead log grows while a backup reads, and is then cut back to this. Ordinary use needs half of it.
const WAL_SIZE_LIMIT: u32 = 8 << 20;

pub fn open(path: &Path, mode: OpenMode) -> anyhow::Result<Connection> {
    if mode == OpenMode::RequireCurrent {
        schema::require_current(schema_version(&open_to_read(path)?)?)?;
    }
    // The system names the cause where SQLite would only say that it cannot open the file.
    permissions::create(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connect = || {
        let mut connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        prepare(&mut connection).map(|()| connection)
    };
    let connection = connect().map_err(describe_error)?;
    if let Err(cause) = files::make_private_with_backups(path) {
        tracing::warn!(
            cause = cause.to_string(),
            "other accounts can read the database; chmod 600 its files"
        );
    }
    Ok(connection)
}

/// Opens a database that exists, of this version's schema or an earlier one, and changes nothing in it.
pub fn open_to_read(path: &Path) -> anyhow::Result<Connection> {
    fs::File::open(path)?;
    let connect = || {
        let connection =
            Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        ensure!(schema_version(&connection)? > 0, "tictactoe has not served it yet");
        Ok(connection)
    };
    connect().map_err(describe_error)
}

/// SQLite's errors repeat themselves as their own source, and call a full disk an I/O error.
fn describe_error(cause: anyhow::Error) -> anyhow::Error {
    match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::SystemIoFailure) => {
            anyhow!("its disk is full or failing ({cause}); free some space there")
        }
        _ => anyhow!("{cause}"),
    }
}

/// Marks the database as served, for as long as the result lives, and warns if it already is.
pub fn lock_file(path: &Path) -> Option<fs::File> {
    let lock = files::open_lock_file(path).ok()?;
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        tracing::warn!(
            "another server is using this SQLite file; moves made through one will not show live on the other"
        );
    }
    Some(lock)
}

fn prepare(connection: &mut Connection) -> anyhow::Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Before anything that writes, so that a file we refuse stays untouched.
    schema_version(connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // FULL syncs each commit, so that an answered move survives a power cut too.
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "journal_size_limit", WAL_SIZE_LIMIT)?;
    // A deleted name must not stay in the file's free pages.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.execute_batch(include_str!("temporary.sql"))?;

    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (version, migration) in schema::pending(MIGRATIONS, schema_version(&transaction)?) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    Ok(transaction.commit()?)
}

fn schema_version(connection: &Connection) -> anyhow::Result<i32> {
    let number = |query| connection.query_one(query, [], |row| row.get::<_, i32>(0));
    let version = number("PRAGMA user_version")?;
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    ensure!(is_empty || number("PRAGMA application_id")? == APPLICATION_ID, "it belongs to another program");
    schema::require_known(version)?;
    Ok(version)
}
