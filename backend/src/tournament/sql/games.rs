//! The games of one tournament.

use crate::{
    game::{HostedGame, decode_game},
    id::Id,
    store::{ListRange, Listing, Result, Store, Transaction, statement},
};

/// More than can be under way at once.
const MAX_UNCOUNTED: u32 = 1_000;
/// Moves get their turn between two batches.
const DELETE_BATCH_SIZE: u32 = 200;

impl Store {
    pub async fn games_in_tournament(&self, tournament: Id, range: ListRange) -> Result<Listing<HostedGame>> {
        let sql = "SELECT serial, id, document FROM games WHERE tournament = ?1 AND serial < ?2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, tournament, range.before, range.rows_to_fetch())).await?;
        Listing::new(rows, range.limit, decode_game)
    }

    /// The games that have ended, and that the standings do not count yet.
    pub async fn uncounted_games(&self, tournament: Id) -> Result<Listing<HostedGame>> {
        let sql =
            "SELECT serial, id, document FROM games WHERE awaits = 'count' AND tournament = ?1 LIMIT ?2";
        let rows = self.read(statement!(sql, tournament, MAX_UNCOUNTED)).await?;
        Listing::new(rows, MAX_UNCOUNTED, decode_game)
    }

    /// Their results go too.
    pub async fn delete_games_in_tournament(&self, tournament: Id) -> Result<()> {
        let games = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE tournament = ?1 LIMIT ?2)";
        let results = "DELETE FROM results WHERE (tournament, entrant, serial) IN
                           (SELECT tournament, entrant, serial FROM results WHERE tournament = ?1 LIMIT ?2)";
        for (sql, limit) in [(games, DELETE_BATCH_SIZE), (results, 10 * DELETE_BATCH_SIZE)] {
            while self.commit_batch(Transaction::of(statement!(sql, tournament, limit))).await? {}
        }
        Ok(())
    }
}
