//! The columns that show which games need the server to act. Each search reads only the start of an index.

use crate::{
    game::model::HostedGame,
    id::Id,
    store::{Result, Store, statement},
    time::PlayTime,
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
}
