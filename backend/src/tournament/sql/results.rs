//! Each entrant's results.

use crate::{
    game::{HostedGame, decode_game},
    id::Id,
    store::{ListRange, Listing, Result, Store, statement},
};

/// Moves get their turn between two batches.
const BATCH_SIZE: u32 = 250;

/// One side of a game that has ended.
pub struct EntrantResult {
    pub entrant: u32,
    pub opponent: u32,
    pub game: Id,
    /// `None` if the game does not count.
    pub points: Option<u32>,
    /// The API's word for it.
    pub reason: String,
    pub mistakes: u32,
}

impl Store {
    /// Those that have ended.
    pub async fn games_of_entrant(
        &self,
        tournament: Id,
        entrant: u32,
        range: ListRange,
    ) -> Result<Listing<HostedGame>> {
        let sql = "SELECT results.serial AS serial, id, document FROM results JOIN games ON id = game
                   WHERE results.tournament = ?1 AND entrant = ?2 AND results.serial < ?3
                   ORDER BY results.serial DESC LIMIT ?4";
        let rows =
            self.read(statement!(sql, tournament, entrant, range.before, range.rows_to_fetch())).await?;
        Listing::new(rows, range.limit, decode_game)
    }

    /// By entrant, and then oldest first.
    pub async fn results_in_tournament(&self, tournament: Id) -> Result<Vec<EntrantResult>> {
        let sql = "SELECT entrant, serial, game, opponent, points, reason, mistakes FROM results
                   WHERE tournament = ?1 AND (entrant, serial) > (?2, ?3) ORDER BY entrant, serial LIMIT ?4";
        let (mut results, mut last) = (Vec::new(), (0, 0_i64));
        loop {
            let batch =
                self.read(statement!(sql, tournament, last.0, last.1, BATCH_SIZE)).await?.all(|row| {
                    last = (row.take("entrant")?, row.take("serial")?);
                    Ok(EntrantResult {
                        entrant: last.0,
                        opponent: row.take("opponent")?,
                        game: row.take("game")?,
                        points: row.take("points")?,
                        reason: row.take("reason")?,
                        mistakes: row.take("mistakes")?,
                    })
                })?;
            if batch.is_empty() {
                return Ok(results);
            }
            results.extend(batch);
        }
    }
}
