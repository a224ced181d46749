//! The one row that holds the last heartbeat.

use super::heartbeat::Heartbeat;
use crate::{
    id::Id,
    store::{Result, Store, Transaction, statement},
    time::PlayTime,
};

impl Store {
    /// `None` in a new database.
    pub async fn heartbeat(&self) -> Result<Option<Heartbeat>> {
        let sql =
            "SELECT heartbeats, alive_at, alive_at - downtime AS counter, paused_at, outages FROM uptime";
        Ok(self.read(statement!(sql)).await?.optional(|row| {
            Ok(Heartbeat {
                number: row.take("heartbeats")?,
                time: row.take("alive_at")?,
                counter: row.take("counter")?,
                paused_at: row.take("paused_at")?,
                outages: row.take("outages")?,
            })
        })?)
    }

    /// Whether any game or tournament has one.
    pub async fn has_deadline_between(&self, from: PlayTime, to: PlayTime) -> Result<bool> {
        let sql = "SELECT id FROM games WHERE deadline BETWEEN ?1 AND ?2
                   UNION ALL SELECT id FROM tournaments WHERE due_at BETWEEN ?1 AND ?2 LIMIT 1";
        Ok(!self.read(statement!(sql, from, to)).await?.is_empty())
    }

    /// Succeeds if games can be written, and stores nothing.
    ///
    /// It writes a row of its own, so that no one game that is locked or damaged can fail it.
    pub async fn probe_games(&self) -> Result<()> {
        let id = Id::random();
        let insert =
            "INSERT INTO games (id, version, document) VALUES (?1, 0, '') ON CONFLICT (id) DO NOTHING";
        let probe = Transaction::of(statement!(insert, id))
            .then(statement!("UPDATE games SET version = 1 WHERE id = ?1", id))
            // This changes no row, which undoes the rest.
            .then(statement!("DELETE FROM games WHERE false"));
        self.commit(probe).await.map(drop)
    }

    /// Returns false, with nothing stored, unless it directly follows the stored heartbeat.
    pub async fn store_heartbeat(&self, heartbeat: Heartbeat) -> Result<bool> {
        let sql = "INSERT INTO uptime (id, heartbeats, alive_at, downtime, paused_at, outages)
                   VALUES (1, ?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (id) DO UPDATE
                   SET heartbeats = ?1, alive_at = ?2, downtime = ?3, paused_at = ?4, outages = ?5
                   WHERE uptime.heartbeats + 1 = ?1";
        let Heartbeat { number, time, counter, paused_at, outages } = heartbeat;
        self.write(statement!(sql, number, time, time.0.saturating_sub(counter.0), paused_at, outages)).await
    }
}
