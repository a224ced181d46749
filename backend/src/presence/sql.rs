//! When the player who asked for a rematch was last seen.

use crate::{
    id::Id,
    store::{Result, Store, statement},
    time::Time,
};

impl Store {
    pub async fn games_with_asker_unseen_since(&self, since: Time, limit: u32) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM games WHERE asker_seen_at <= ?1 ORDER BY asker_seen_at LIMIT ?2";
        self.read_ids(statement!(sql, since, limit)).await
    }

    /// `None` unless a request for a rematch stands.
    pub async fn asker_seen_at(&self, game: Id) -> Result<Option<Time>> {
        let rows = self.read(statement!("SELECT asker_seen_at FROM games WHERE id = ?1", game)).await?;
        Ok(rows.optional(|row| row.take::<Option<Time>>("asker_seen_at"))?.flatten())
    }

    pub async fn set_asker_seen_at(&self, game: Id, seen_at: Time) -> Result<()> {
        let sql = "UPDATE games SET asker_seen_at = ?2 WHERE id = ?1 AND asker_seen_at IS NOT NULL";
        self.write(statement!(sql, game, seen_at)).await.map(drop)
    }

    /// Counts every asker as seen at this time, unless they have been since.
    pub async fn set_all_askers_seen_at(&self, seen_at: Time) -> Result<()> {
        let sql = "UPDATE games SET asker_seen_at = ?1 WHERE asker_seen_at < ?1";
        self.write(statement!(sql, seen_at)).await.map(drop)
    }
}
