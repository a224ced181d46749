//! How much is stored.

use super::{database::Store, error::Result, statement::statement};

pub struct Totals {
    pub guests: usize,
    pub games: usize,
    pub waiting_games: usize,
    pub games_under_way: usize,
    pub tournaments: usize,
    pub classes: usize,
    pub pupils: usize,
    pub saves: usize,
    pub bytes: usize,
}

impl Store {
    /// This reads every game's row, which is too slow for a request.
    pub async fn totals(&self) -> Result<Totals> {
        let count = async |sql| -> Result<usize> {
            Ok(self.read(statement!(sql)).await?.one(|row| row.take("total"))?)
        };
        let size = match self.cluster() {
            Some(_) => "SELECT pg_database_size(current_database()) AS total",
            None => "SELECT page_count * page_size AS total FROM pragma_page_count, pragma_page_size",
        };
        // A guest counts for as long as any token of theirs is signed in.
        let guests = "SELECT count(DISTINCT coalesce(stands_for, id)) AS total FROM guests
                      WHERE NOT EXISTS (SELECT 1 FROM signed_out WHERE token = guests.id)";
        Ok(Totals {
            guests: count(guests).await?,
            games: count("SELECT count(*) AS total FROM games").await?,
            waiting_games: count("SELECT count(*) AS total FROM games WHERE stage = 'waiting'").await?,
            games_under_way: count("SELECT count(*) AS total FROM games WHERE stage = 'playing'").await?,
            tournaments: count("SELECT count(*) AS total FROM tournaments WHERE host IS NOT NULL").await?,
            classes: count("SELECT count(*) AS total FROM classes").await?,
            pupils: count("SELECT count(*) AS total FROM pupils").await?,
            saves: count("SELECT count(*) AS total FROM saves").await?,
            bytes: count(size).await?,
        })
    }
}
