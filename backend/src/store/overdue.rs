//! The columns that show which games need the server to act. Each search reads only the start of an index.

use super::{database::Store, error::Result, statement::statement};
use crate::{
    code::Id,
    hosted::HostedGame,
    time::{PlayTime, Time},
};

impl Store {
    pub async fn games_out_of_time(&self, now: PlayTime, limit: u32) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM games WHERE deadline <= ?1 ORDER BY deadline LIMIT ?2";
        self.read_ids(statement!(sql, now, limit)).await
    }

    /// Keeps this version of the game out of [`Self::games_out_of_time`] for a while. Its clock is not changed.
    pub async fn hide_deadline_until(&self, game: &HostedGame, until: PlayTime) -> Result<()> {
        let sql = "UPDATE games SET deadline = ?3 WHERE id = ?1 AND version = ?2";
        self.write(statement!(sql, game.id(), game.version(), until)).await.map(drop)
    }

    pub async fn games_awaiting_the_computer(&self, limit: u32) -> Result<Vec<Id>> {
        self.read_ids(statement!("SELECT id FROM games WHERE awaits = 'computer' LIMIT ?1", limit)).await
    }

    pub async fn games_with_asker_unseen_since(&self, since: Time, limit: u32) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM games WHERE asker_seen_at <= ?1 ORDER BY asker_seen_at LIMIT ?2";
        self.read_ids(statement!(sql, since, limit)).await
    }

    /// `None` unless a request for a rematch stands.
    pub async fn asker_seen_at(&self, game: Id) -> Result<Option<Time>> {
        let row = self.read(statement!("SELECT asker_seen_at FROM games WHERE id = ?1", game)).await?.first();
        Ok(row.and_then(|[seen_at]| seen_at.integer()).map(Time))
    }

    pub async fn set_asker_seen_at(&self, game: Id, seen_at: Time) -> Result<()> {
        let sql = "UPDATE games SET asker_seen_at = ?2 WHERE id = ?1 AND asker_seen_at IS NOT NULL";
        self.write(statement!(sql, game, seen_at)).await.map(drop)
    }

    /// Counts every asker as seen at this time, unless they have been since.
    pub async fn see_all_askers_at(&self, seen_at: Time) -> Result<()> {
        let sql = "UPDATE games SET asker_seen_at = ?1 WHERE asker_seen_at < ?1";
        self.write(statement!(sql, seen_at)).await.map(drop)
    }
}
