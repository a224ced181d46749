//! The thread that owns the connection. Writes that arrive together share one commit, and so one sync.

use std::{fs::File, path::Path, thread, time::Duration};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::{execute, open};
use crate::store::{
    error::{Result, StoreError},
    row::Rows,
    schema::OpenMode,
    statement::{Statement, Transaction},
};

/// The most jobs in one commit, and in the queue for the next.
const MAX_BATCH_SIZE: usize = 1024;
/// A commit with this many writes shows a busy server. The next then waits, so that more can share its
/// sync. A quiet server never waits.
const MIN_BUSY_WRITES: usize = 3;
const BATCH_DELAY: Duration = Duration::from_millis(2);

/// Every request waits while the log is emptied, so a backup that is under way is not waited for.
const TRUNCATE_WAL_TIMEOUT: Duration = Duration::from_millis(50);

pub struct Worker {
    jobs: mpsc::Sender<Job>,
    _lock_file: Option<File>,
}

enum Job {
    Read(Read),
    Write(Write),
    TruncateWal(oneshot::Sender<bool>),
    Close,
}

struct Read {
    query: Statement,
    reply: oneshot::Sender<Result<Rows>>,
}

struct Write {
    transaction: Transaction,
    /// The answer, which is held back until the shared commit is on disk.
    is_written: bool,
    reply: oneshot::Sender<Result<bool>>,
}

fn closed() -> StoreError {
    StoreError::Unavailable("the database is closed".to_owned())
}

impl Worker {
    pub fn open(path: &Path, mode: OpenMode) -> anyhow::Result<Self> {
        let connection = open::open(path, mode)?;
        let lock_file = if mode == OpenMode::Migrate { open::lock_file(path) } else { None };
        let (jobs, mut receiver) = mpsc::channel(MAX_BATCH_SIZE);
        // The receiver outlives the connection, since `close` waits for it to go.
        thread::Builder::new().name("sqlite".to_owned()).spawn(move || work(connection, &mut receiver))?;
        Ok(Self { jobs, _lock_file: lock_file })
    }

    pub async fn read(&self, query: Statement) -> Result<Rows> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(Job::Read(Read { query, reply })).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }

    /// Returns once the write is on disk.
    pub async fn commit(&self, transaction: Transaction) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        self.jobs
            .send(Job::Write(Write { transaction, is_written: false, reply }))
            .await
            .map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }

    /// Gives false if another process is using the write-ahead log.
    pub async fn truncate_wal(&self) -> bool {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(Job::TruncateWal(reply)).await.is_ok() && answer.await.unwrap_or(false)
    }

    pub async fn close(&self) {
        let _ = self.jobs.send(Job::Close).await;
        self.jobs.closed().await;
    }
}

fn work(connection: Connection, jobs: &mut mpsc::Receiver<Job>) {
    let (mut batch, mut is_open) = (Vec::new(), true);
    while is_open && jobs.blocking_recv_many(&mut batch, MAX_BATCH_SIZE) > 0 {
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for job in batch.drain(..) {
            match job {
                Job::Read(read) => reads.push(read),
                Job::Write(write) => writes.push(write),
                Job::TruncateWal(reply) => _ = reply.send(truncate_wal(&connection)),
                Job::Close => is_open = false,
            }
        }
        // Reads run apart from the writes, so that none sees what may yet be rolled back.
        read_together(&connection, reads);
        let is_busy = writes.len() >= MIN_BUSY_WRITES;
        if !writes.is_empty() {
            commit_together(&connection, writes);
        }
        if is_busy {
            thread::sleep(BATCH_DELAY);
        }
    }
}

fn truncate_wal(connection: &Connection) -> bool {
    let _ = connection.busy_timeout(TRUNCATE_WAL_TIMEOUT);
    let is_busy = connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let _ = connection.busy_timeout(open::BUSY_TIMEOUT);
    is_busy == Ok(false)
}

fn read_together(connection: &Connection, reads: Vec<Read>) {
    // The transaction only lets them share the file lock. If it fails, each takes its own.
    let is_shared = reads.len() > 1 && execute::plain(connection, "BEGIN").is_ok();
    for Read { query, reply } in reads {
        let _ = reply.send(execute::query(connection, &query).map_err(StoreError::from));
    }
    if is_shared {
        let _ = execute::plain(connection, "ROLLBACK");
    }
}

/// When one write fails the shared commit, each is tried again alone.
fn commit_together(connection: &Connection, mut writes: Vec<Write>) {
    let mut one_write_failed = false;
    let run = |write: &mut Write| {
        execute::transaction(connection, &write.transaction).map(|is_written| write.is_written = is_written)
    };
    let result = execute::plain(connection, "BEGIN IMMEDIATE")
        .and_then(|()| writes.iter_mut().try_for_each(run).inspect_err(|_| one_write_failed = true))
        // Pages that were written and then restored would still be synced by a commit.
        .map(|()| if writes.iter().any(|write| write.is_written) { "COMMIT" } else { "ROLLBACK" })
        .and_then(|ending| execute::plain(connection, ending))
        .map_err(StoreError::from);
    if !connection.is_autocommit() {
        let _ = execute::plain(connection, "ROLLBACK");
    }
    if one_write_failed && writes.len() > 1 {
        writes.into_iter().for_each(|write| commit_together(connection, vec![write]));
    } else {
        for Write { is_written, reply, .. } in writes {
            let _ = reply.send(result.clone().map(|()| is_written));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::statement::statement;

    #[tokio::test]
    async fn a_write_that_is_undone_never_reaches_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let worker = Worker::open(&folder.path().join("games.db"), OpenMode::Migrate).unwrap();
        let logged_bytes = || folder.path().join("games.db-wal").metadata().unwrap().len();
        let insert =
            || Transaction::of(statement!("INSERT INTO games (id, version, document) VALUES ('', 0, '')"));
        let before = logged_bytes();

        assert!(!worker.commit(insert().then(statement!("DELETE FROM games WHERE false"))).await.unwrap());
        assert_eq!(logged_bytes(), before);
        assert!(worker.commit(insert()).await.unwrap());
        assert!(logged_bytes() > before);
    }
}
