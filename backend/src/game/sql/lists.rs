//! Lists of one guest's games.

use serde::Deserialize;

use super::document::decode_game;
use crate::{
    game::model::HostedGame,
    id::{GuestId, Id},
    store::{ListRange, Listing, Result, Store, statement},
    time::Time,
};

/// How many of a guest's newest unfinished games, in each seat, may be listed as open. Bots abandon far more.
const CANDIDATES_PER_SEAT: u32 = 1_000;
const MAX_REMATCH_REQUESTS: u32 = 20;

/// `unfinished` games are waiting or playing. `played` ones are finished, and were not cancelled.
#[derive(Clone, Copy, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameFilter {
    Unfinished,
    Played,
}

/// The condition of the indexes of unfinished games. SQLite uses them only if a query repeats it exactly.
macro_rules! is_unfinished {
    () => {
        "stage IN ('waiting', 'playing')"
    };
}

/// Selects up to `?3` games of guest `?1`, with serials below `?2`, that have not expired by `?4`.
///
/// Each half is a short scan of an index, so the cost is the same however many games the guest has.
macro_rules! newest_games {
    ($condition:expr) => {
        concat!(
            newest_games!("guest_1", $condition),
            " UNION ALL ",
            newest_games!("guest_2", $condition),
            " ORDER BY serial DESC LIMIT ?3"
        )
    };
    ($seat:literal, $condition:expr) => {
        concat!(
            "SELECT * FROM (SELECT serial, id, document FROM games WHERE ",
            $seat,
            " = ?1 AND serial < ?2 AND (expires_at IS NULL OR expires_at > ?4) AND ",
            $condition,
            " ORDER BY serial DESC LIMIT ?3) AS newest"
        )
    };
}

/// Selects the keys and urgency of up to `?4` unfinished games of guest `?1` that have not expired by `?3`.
macro_rules! newest_unfinished {
    ($seat:literal) => {
        concat!(
            "SELECT * FROM (
                 SELECT serial, id,
                        CASE WHEN mover = ?1 THEN 2 WHEN stage = 'playing' THEN 1 ELSE 0 END AS urgency
                 FROM games WHERE ",
            $seat,
            " = ?1 AND (expires_at IS NULL OR expires_at > ?3) AND ",
            is_unfinished!(),
            " ORDER BY serial DESC LIMIT ?4) AS newest"
        )
    };
}

impl Store {
    pub async fn games_of(
        &self,
        guest: GuestId,
        filter: Option<GameFilter>,
        range: ListRange,
        now: Time,
    ) -> Result<Listing<HostedGame>> {
        let sql = match filter {
            None => newest_games!("true"),
            Some(GameFilter::Unfinished) => newest_games!(is_unfinished!()),
            Some(GameFilter::Played) => newest_games!("stage = 'played'"),
        };
        let rows = self.read(statement!(sql, guest, range.before, range.rows_to_fetch(), now)).await?;
        Listing::new(rows, range.limit, decode_game)
    }

    pub async fn games_in_tournament_of(
        &self,
        guest: GuestId,
        tournament: Id,
        range: ListRange,
        now: Time,
    ) -> Result<Listing<HostedGame>> {
        // The expression keeps the planner on the guest's index. The tournament's can be far longer.
        let sql = newest_games!("tournament || '' = ?5");
        let rows =
            self.read(statement!(sql, guest, range.before, range.rows_to_fetch(), now, tournament)).await?;
        Listing::new(rows, range.limit, decode_game)
    }

    /// Up to `limit` of the guest's unfinished games: where they are to move, then the others under way, then
    /// invites. After those come the games in which they are asked for a rematch.
    pub async fn open_games_of(&self, guest: GuestId, limit: u32, now: Time) -> Result<Listing<HostedGame>> {
        let sql = concat!(
            "SELECT games.serial AS serial, id, document FROM (SELECT * FROM (",
            newest_unfinished!("guest_1"),
            " UNION ALL ",
            newest_unfinished!("guest_2"),
            " ORDER BY urgency DESC, serial DESC LIMIT ?2) AS unfinished
              UNION ALL SELECT * FROM (SELECT serial, id, -1 FROM games WHERE rematch_asked_of = ?1 LIMIT ?5) AS asked
              ) AS chosen JOIN games USING (id) ORDER BY urgency DESC, games.serial DESC"
        );
        let rows =
            self.read(statement!(sql, guest, limit, now, CANDIDATES_PER_SEAT, MAX_REMATCH_REQUESTS)).await?;
        Listing::new(rows, limit + MAX_REMATCH_REQUESTS, decode_game)
    }
}
