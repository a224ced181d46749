//! The one row that records outages.

use super::uptime::Uptime;
use crate::{
    id::Id,
    store::{Result, Store, Transaction, statement},
    time::PlayTime,
};

impl Store {
    /// The record, and the first deadline that comes after its last heartbeat.
    pub async fn uptime(&self) -> Result<(Uptime, Option<PlayTime>)> {
        let sql = "SELECT alive_at, alert_until, downtime, resumed_at,
                          (SELECT min(deadline) FROM games WHERE deadline > alive_at - downtime) AS next_deadline
                   FROM uptime";
        let record = self.read(statement!(sql)).await?.optional(|row| {
            let uptime = Uptime {
                alive_at: row.take("alive_at")?,
                alert_until: row.take("alert_until")?,
                downtime_ms: row.take("downtime")?,
                resumed_at: row.take("resumed_at")?,
            };
            Ok((uptime, row.take("next_deadline")?))
        })?;
        // A new database has no row yet.
        Ok(record.unwrap_or_default())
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

    /// Returns false, with nothing stored, if another heartbeat has been written since `before`.
    pub async fn replace_uptime(&self, before: Uptime, after: Uptime) -> Result<bool> {
        let sql = "INSERT INTO uptime (id, alive_at, alert_until, downtime, resumed_at) VALUES (1, ?1, ?2, ?3, ?4)
                   ON CONFLICT (id) DO UPDATE SET alive_at = ?1, alert_until = ?2, downtime = ?3, resumed_at = ?4
                   WHERE uptime.alive_at = ?5";
        let Uptime { alive_at, alert_until, downtime_ms, resumed_at } = after;
        self.write(statement!(sql, alive_at, alert_until, downtime_ms, resumed_at, before.alive_at)).await
    }
}
