//! Connects to the database, and brings its schema up to date.

use anyhow::ensure;

use super::pool::Pool;
use crate::{store::error::too_new, timeouts::Timeouts};

/// `schema_version` counts how many of these have run. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];

impl Pool {
    pub async fn open(url: &str, timeouts: Timeouts) -> anyhow::Result<Self> {
        let pool = Self::new(url, timeouts)?;
        let encoding: String = pool.query("SHOW server_encoding", &[]).await?[0].try_get(0)?;
        // `SQL_ASCII` keeps whatever bytes it is given.
        ensure!(
            matches!(encoding.as_str(), "UTF8" | "SQL_ASCII"),
            "its encoding is {encoding}, but names need UTF8; create it with `createdb --encoding UTF8 --template template0`"
        );
        // Nodes that start together take turns, and all but the first find nothing to do.
        let mut lease = pool.begin(Some("schema")).await?;
        lease.query("CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)", &[]).await?;
        let found: i32 =
            lease.query("SELECT coalesce(max(version), 0) FROM schema_version", &[]).await?[0].try_get(0)?;
        let found = usize::try_from(found).unwrap_or(usize::MAX);
        ensure!(found <= MIGRATIONS.len(), too_new(found, MIGRATIONS.len()));
        for (version, migration) in (1i32..).zip(MIGRATIONS).skip(found) {
            lease.unhurried().await?.batch_execute(migration).await?;
            lease.query("INSERT INTO schema_version VALUES ($1)", &[&version]).await?;
        }
        lease.commit().await?;
        Ok(pool)
    }
}
