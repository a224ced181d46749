//! What a tournament's screen adds to a game that it shows.

use leptos::prelude::*;
use tictactoe_shared::protocol::Game;

use crate::i18n::Message;

/// The tournament's screen provides it as context.
#[derive(Clone, Copy)]
pub struct TournamentContext {
    /// The entrant's place, and the time left.
    pub ticker: Memo<Option<Message>>,
    /// What the entrant waits for once the game is over.
    pub entrant_status: Memo<Option<Message>>,
    /// `None` where there is nothing to pause.
    pub is_paused: Memo<Option<bool>>,
    pub set_paused: Callback<bool>,
    pub on_review: Callback<bool>,
    /// Gives a class's game the names that the standings show.
    pub name_players: Callback<Game, Game>,
    pub close: Callback<()>,
}
