//! Opens either database, and passes statements to it.

use std::{
    fs::File,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use anyhow::Context;
use prometheus::Histogram;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use super::{
    error::Result,
    location::Location,
    postgres::{Cluster, Pool},
    row::Rows,
    schema::OpenMode,
    sqlite::{self, Worker},
    statement::{Statement, Transaction, statement},
};
use crate::{id::Id, time::Timeouts};

const UNUSABLE_POSTGRES: &str = "cannot use the PostgreSQL database";
/// SQLite has no queue for its lock, so a process that never paused could shut out the server.
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(10);
/// Every request waits while the log is emptied, so those who ask for that meanwhile share the next time.
const PAUSE_BETWEEN_PURGES: Duration = Duration::from_millis(250);

/// Each call is atomic, and a write is on disk when it returns.
pub struct Store {
    database: Database,
    /// Records how long each change to a game takes to reach the disk.
    pub commit_seconds: Histogram,
    needs_wal_purge: AtomicBool,
    /// When the last purge began.
    wal_purged_at: Mutex<Option<Instant>>,
}

enum Database {
    Sqlite(Worker),
    Postgres(Pool, Cluster),
}

impl Store {
    pub async fn open(
        location: Location,
        mode: OpenMode,
        timeouts: Timeouts,
        commit_seconds: Histogram,
    ) -> anyhow::Result<Self> {
        let database = match location {
            Location::File(path) => {
                Database::Sqlite(Worker::open(&path, mode).with_context(|| unusable(&path))?)
            }
            Location::Postgres(url) => {
                let pool = Pool::open(&url, mode, timeouts).await.context(UNUSABLE_POSTGRES)?;
                Database::Postgres(pool.clone(), Cluster::join(pool))
            }
        };
        Ok(Self {
            database,
            commit_seconds,
            needs_wal_purge: AtomicBool::new(false),
            wal_purged_at: Mutex::default(),
        })
    }

    /// The other nodes. With SQLite there are none.
    pub fn cluster(&self) -> Option<&Cluster> {
        match &self.database {
            Database::Sqlite(_) => None,
            Database::Postgres(_, cluster) => Some(cluster),
        }
    }

    /// How many calls a background job may have under way without holding up requests.
    pub fn background_concurrency(&self) -> usize {
        match self.database {
            // They share one sync.
            Database::Sqlite(_) => 32,
            // Most of the pool's connections stay free.
            Database::Postgres(..) => 4,
        }
    }

    /// Succeeds if the database takes a write.
    pub async fn check(&self) -> Result<()> {
        self.write(statement!("UPDATE health SET checks = checks + 1")).await.map(drop)
    }

    /// Clears what was just deleted out of SQLite's log. PostgreSQL's own vacuum does that in time.
    pub async fn purge_wal(&self) {
        let Database::Sqlite(worker) = &self.database else { return };
        let asked_at = Instant::now();
        let mut purged_at = self.wal_purged_at.lock().await;
        if purged_at.is_some_and(|time| time > asked_at) {
            return;
        }
        sleep_until(purged_at.map_or(asked_at, |time| time + PAUSE_BETWEEN_PURGES)).await;
        let began_at = Instant::now();
        self.needs_wal_purge.store(!worker.truncate_wal().await, Relaxed);
        *purged_at = Some(began_at);
    }

    /// Whether a reader, such as a backup, blocked the last [`Self::purge_wal`].
    pub fn needs_wal_purge(&self) -> bool {
        self.needs_wal_purge.load(Relaxed)
    }

    /// Finishes what is under way, and closes the database.
    pub async fn close(&self) {
        match &self.database {
            Database::Sqlite(worker) => worker.close().await,
            Database::Postgres(pool, cluster) => {
                // If this fails, the others notice within seconds anyway.
                let _ = cluster.leave().await;
                pool.close();
            }
        }
    }

    /// Commits one batch of a long job, and then leaves the database to others for a moment.
    pub async fn commit_batch(&self, transaction: Transaction) -> Result<bool> {
        let is_written = self.commit(transaction).await?;
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
        Ok(is_written)
    }

    pub async fn read(&self, query: Statement) -> Result<Rows> {
        match &self.database {
            Database::Sqlite(worker) => worker.read(query).await,
            // The driver's futures are large, and without the box every caller's would be too.
            Database::Postgres(pool, _) => Box::pin(pool.read(query)).await,
        }
    }

    /// Reads the column `id` of each row.
    pub async fn read_ids(&self, query: Statement) -> Result<Vec<Id>> {
        Ok(self.read(query).await?.all_undamaged(|row| row.take("id"))?)
    }

    /// Says whether the statement changed a row.
    pub async fn write(&self, statement: Statement) -> Result<bool> {
        self.commit(Transaction::of(statement)).await
    }

    /// Says whether the transaction was written.
    pub async fn commit(&self, transaction: Transaction) -> Result<bool> {
        match &self.database {
            Database::Sqlite(worker) => worker.commit(transaction).await,
            Database::Postgres(pool, _) => Box::pin(pool.commit(transaction)).await,
        }
    }
}

pub fn back_up(from: &Path, to: &Path) -> anyhow::Result<()> {
    let source = sqlite::open_to_read(from).with_context(|| unusable(from))?;
    sqlite::back_up(&source, to).with_context(|| format!("cannot write {to:?}"))
}

pub fn unnamed_backup(from: &Path) -> anyhow::Result<File> {
    let source = sqlite::open_to_read(from).with_context(|| unusable(from))?;
    sqlite::unnamed_copy(&source, from)
        .with_context(|| format!("cannot make a temporary copy beside {from:?}"))
}

/// Gives the number of rows copied, by table.
pub async fn copy(from: &Path, to_url: &str, timeouts: Timeouts) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let mut source = sqlite::open_to_read(from).with_context(|| unusable(from))?;
    let target = Pool::open(to_url, OpenMode::Migrate, timeouts).await.context(UNUSABLE_POSTGRES)?;
    target.import(&mut source).await.context("nothing was copied to PostgreSQL")
}

fn unusable(path: &Path) -> String {
    format!("cannot use the database {path:?}")
}
