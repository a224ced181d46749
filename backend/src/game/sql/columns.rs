//! The columns beside a game's document, by which queries find it.
//!
//! Each change to a game sets them from the document. Between changes, `deadlines.rs` may move `deadline`,
//! and a tournament clears `awaits` as it counts the game.

use tictactoe_shared::protocol::Status;

use crate::{
    game::model::HostedGame,
    id::GuestId,
    store::SqlValue,
    time::{PlayTime, Time},
};

/// The columns that are in an index. A move in a game without a clock changes none, unless it ends the game.
#[derive(PartialEq)]
pub(super) struct IndexedColumns {
    guests: [Option<GuestId>; 2],
    pub stage: &'static str,
    pub expires_at: Option<Time>,
    deadline: Option<PlayTime>,
    pub rematch_asked_of: Option<GuestId>,
    awaits: Option<&'static str>,
}

impl IndexedColumns {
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
            rematch_asked_of: game.rematch_asker().and_then(|asker| game.guests()[asker.other().index()]),
            awaits: match game.tournament() {
                Some(_) if game.status() == Status::Finished => Some("count"),
                _ => game.computer_to_move().map(|_| "computer"),
            },
        }
    }

    /// In the order of the fields.
    pub fn into_values(self) -> [SqlValue; 7] {
        let Self { guests: [one, two], stage, expires_at, deadline, rematch_asked_of, awaits } = self;
        [
            one.into(),
            two.into(),
            stage.to_owned().into(),
            expires_at.into(),
            deadline.into(),
            rematch_asked_of.into(),
            awaits.map(str::to_owned).into(),
        ]
    }
}

/// The `mover` column.
pub(super) fn guest_to_move(game: &HostedGame) -> Option<GuestId> {
    game.guests()[game.mover()?.index()]
}
