//! The columns beside a game's document, by which queries find it. They all follow from the document.

use tictactoe_shared::wire::Status;

use super::{
    database::Store,
    error::Result,
    game_document::decode,
    statement::{SqlValue, Transaction, statement},
};
use crate::{
    guest::GuestId,
    hosted::HostedGame,
    time::{PlayTime, Time},
};

const GAMES_FILLED_AT_ONCE: u32 = 1_000;

/// The columns that are in an index. A move in a game without a clock changes none, unless it ends the game.
#[derive(PartialEq)]
pub(super) struct Indexed {
    guests: [Option<GuestId>; 2],
    stage: &'static str,
    expires_at: Option<Time>,
    deadline: Option<PlayTime>,
    asker_seen_at: Option<Time>,
}

impl Indexed {
    pub fn of(game: &HostedGame) -> Self {
        let stage = match game.status() {
            Status::Waiting => "waiting",
            Status::Playing => "playing",
            Status::Finished if game.is_cancelled() => "cancelled",
            Status::Finished => "played",
        };
        Self {
            guests: game.guests(),
            stage,
            expires_at: game.expires_at(),
            deadline: game.deadline(),
            asker_seen_at: game.rematch_asker().map(|_| game.updated_at()),
        }
    }

    /// In the order of the fields.
    pub fn into_values(self) -> [SqlValue; 6] {
        let Self { guests: [one, two], stage, expires_at, deadline, asker_seen_at } = self;
        [
            one.into(),
            two.into(),
            stage.to_owned().into(),
            expires_at.into(),
            deadline.into(),
            asker_seen_at.into(),
        ]
    }
}

/// The `mover` column.
pub(super) fn guest_to_move(game: &HostedGame) -> Option<GuestId> {
    game.guests()[game.mover()?.index()]
}

impl Store {
    /// Fills in the columns of games from before schema 3. No migration can, since only a replay shows
    /// whether a game is over.
    pub async fn fill_in_earlier_games(&self, now: Time) -> Result<()> {
        let find = "SELECT serial, id, document FROM games WHERE stage IS NULL ORDER BY serial LIMIT ?1";
        let fill_one = "UPDATE games SET stage = ?2, mover = ?3, expires_at = ?4, asker_seen_at = ?5
                        WHERE id = ?1 AND stage IS NULL";
        // Most games have been played and need nothing else. One that cannot be read goes with them.
        let fill_rest = "UPDATE games SET stage = 'played' WHERE stage IS NULL AND serial <= ?1";
        loop {
            let (mut follow_ups, mut last_serial) = (Vec::new(), None);
            for [serial, id, document] in self.read(statement!(find, GAMES_FILLED_AT_ONCE)).await?.each() {
                last_serial = serial.integer();
                let [id, document] = [id, document].map(|text| text.into_text().unwrap_or_default());
                let Ok(game) = decode(&id, &document) else { continue };
                let Indexed { stage, expires_at, asker_seen_at, .. } = Indexed::of(&game);
                if stage != "played" || asker_seen_at.is_some() {
                    // Whoever was waiting for a rematch gets the time to connect again.
                    let (mover, seen_at) = (guest_to_move(&game), asker_seen_at.map(|_| now));
                    follow_ups.push(statement!(fill_one, id, stage.to_owned(), mover, expires_at, seen_at));
                }
            }
            let Some(last_serial) = last_serial else { return Ok(()) };
            follow_ups.push(statement!(fill_rest, last_serial));
            self.commit(Transaction::regardless(follow_ups).locking("earlier games".to_owned())).await?;
        }
    }
}
