//! All that an online game's buttons, clocks and messages depend on, as plain data.

use leptos::prelude::*;
use tictactoe_shared::protocol::Game;

use crate::{
    i18n::Message,
    online::{game_info, live_game::LiveGame},
};

pub struct PlayState<'a> {
    pub game: &'a Game,
    /// Until the game's deadline or, if it has no clock, until the win may be claimed.
    pub seconds_left: Option<u32>,
    pub is_disconnected: bool,
    pub is_resigning: bool,
    pub has_unsent_move: bool,
    pub is_move_overdue: bool,
    pub is_on_tournament_screen: bool,
    /// `None` where there is no tournament to pause.
    pub is_paused: Option<bool>,
    /// What a tournament's entrant waits for once the game is over.
    pub entrant_status: Option<Message>,
}

impl LiveGame {
    /// `None` until the game is known.
    pub(super) fn with_state<T>(self, read: impl FnOnce(&PlayState) -> Option<T>) -> Option<T> {
        let game = self.game.read();
        let game = game.as_ref()?;
        read(&PlayState {
            game,
            seconds_left: game_info::time_limit(game).map(|limit| self.clock.seconds_until(limit)),
            is_disconnected: self.is_disconnected(),
            is_resigning: self.is_resigning.get(),
            has_unsent_move: self.unsent.read().is_some(),
            is_move_overdue: self.is_move_overdue.get(),
            is_on_tournament_screen: self.tournament.is_some(),
            is_paused: self.tournament.and_then(|tournament| tournament.is_paused.get()),
            entrant_status: self.tournament.and_then(|tournament| tournament.entrant_status.get()),
        })
    }
}

impl PlayState<'_> {
    /// Until the player who is waiting may claim the win, if they ever may.
    ///
    /// A disconnected page cannot know, since the turn starts again if it is the server that is down.
    pub fn seconds_to_claim(&self) -> Option<u32> {
        self.seconds_left.filter(|_| self.game.claim_at.is_some() && !self.is_disconnected)
    }

    pub fn may_claim(&self) -> bool {
        self.seconds_to_claim() == Some(0) && self.game.you.is_some() && !self.game.is_my_turn()
    }
}

#[cfg(test)]
impl<'a> PlayState<'a> {
    /// Connected, with no time limit, and outside any tournament's screen.
    pub const fn of(game: &'a Game) -> Self {
        Self {
            game,
            seconds_left: None,
            is_disconnected: false,
            is_resigning: false,
            has_unsent_move: false,
            is_move_overdue: false,
            is_on_tournament_screen: false,
            is_paused: None,
            entrant_status: None,
        }
    }
}
