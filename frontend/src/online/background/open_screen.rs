//! What the open screen already takes care of, so that the background watcher does not.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use crate::{navigation::Navigator, online::unsent_move::UnsentMove, platform::storage::OWN_TOURNAMENT};

pub struct OpenScreen {
    pub route: Option<Route>,
    /// The id of the game that a tournament's screen shows.
    pub inner_game: Option<String>,
}

impl OpenScreen {
    pub fn of(navigator: Navigator) -> Self {
        Self { route: navigator.route(), inner_game: navigator.inner_game.get() }
    }

    /// A tournament's screen opens each of its games by itself, and shows how they ended. Its view for the
    /// projector must not lead to them.
    pub fn handles(&self, game: &Game) -> bool {
        self.shows(&game.id)
            || matches!(&self.route, Some(Route::Tournament(id) | Route::WatchTournament(id)) if Some(id) == game.tournament.as_ref())
    }

    /// A game's screen sends the moves of the seat that it shows.
    pub fn sends(&self, unsent: &UnsentMove) -> bool {
        self.shows(&unsent.game_id) && unsent.is_of_this_tabs_seat()
    }

    pub fn tournament_elsewhere(&self) -> Option<String> {
        let open = self.route.as_ref().and_then(Route::tournament);
        OWN_TOURNAMENT
            .get()
            .filter(|own| open != Some(own) && !matches!(self.route, Some(Route::Tournament(_))))
    }

    fn shows(&self, game_id: &str) -> bool {
        matches!(&self.route, Some(Route::OnlineGame(id)) if id == game_id)
            || self.inner_game.as_deref() == Some(game_id)
    }
}
