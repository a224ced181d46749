//! The player's moves on an online game's screen. Each is shown at once, and stays until the server has decided.

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::Square;

use super::{
    live_game::LiveGame,
    unsent_move::{OVERDUE_MS, UnsentMove},
};
use crate::{i18n::t, platform::storage};

/// By then the socket has had its time, and so has a request.
const WARN_AFTER_MS: u32 = 2 * OVERDUE_MS;

impl LiveGame {
    pub fn play(self, square: Square) {
        let unsent = self.game.read_untracked().as_ref().map(|game| UnsentMove::new(game, square));
        self.unsent.set(unsent.inspect(UnsentMove::keep));
        self.is_resigning.set(false);
    }

    /// Sends this seat's moves, whichever tab has made them, for as long as the calling component lives.
    pub fn deliver_moves(self) {
        let changes = storage::changes();
        Effect::new(move || {
            changes.track();
            let stored = UnsentMove::in_game(&self.id.read_value()).filter(UnsentMove::is_of_this_tabs_seat);
            if stored.is_some() && stored != self.unsent.get_untracked() {
                self.unsent.set(stored);
            }
        });
        Effect::new(move || self.drop_move_once_decided());
        let is_disconnected = Memo::new(move |_| self.is_disconnected());
        // Each run cancels the delivery of the run before, so a connection that is back is used at once.
        Effect::new(move || {
            is_disconnected.track();
            if let Some(unsent) = self.unsent.get() {
                spawn_local_scoped_with_cancellation(self.deliver(unsent));
            }
        });
        Effect::new(move |_: Option<Option<Timeout>>| {
            self.is_move_overdue.set(false);
            let set_overdue = move || _ = self.is_move_overdue.try_set(true);
            self.unsent.read().is_some().then(|| Timeout::new(WARN_AFTER_MS, set_overdue))
        });
    }

    fn drop_move_once_decided(self) {
        let Some(unsent) = self.unsent.get() else { return };
        if self.game_is(|game| unsent.is_decided_in(game)) {
            self.drop_move(&unsent);
            if !self.game_is(|game| unsent.is_played_in(game)) {
                self.notices.show_error(t!(error_stale_move));
            }
        }
    }

    async fn deliver(self, unsent: UnsentMove) {
        let connection = self.connection.get_value();
        match unsent.deliver(|message| connection.send(message)).await {
            Ok(game) => self.accept(game),
            Err(refusal) => {
                self.drop_move(&unsent);
                self.notices.show_error(refusal);
            }
        }
    }

    fn drop_move(self, unsent: &UnsentMove) {
        unsent.forget();
        self.unsent.set(None);
    }
}
