//! How a game on this device appears in a list.

use tictactoe_shared::protocol::Route;

use super::{
    game::LocalGame,
    stored_games::{StoredLocalGame, UNDATED},
};
use crate::{
    game::{self, GameListItem},
    i18n::{self, t},
};

impl GameListItem {
    /// `None` if this page cannot read it.
    pub fn of_stored(stored: &StoredLocalGame) -> Option<Self> {
        let updated_at = Some(stored.timestamp.clone()).filter(|timestamp| !timestamp.starts_with(UNDATED));
        Some(Self::of_local(&stored.game()?, updated_at))
    }

    pub(super) fn of_local(game: &LocalGame, updated_at: Option<String>) -> Self {
        let opponent = (game.opponent().map(game::opponent_name))
            .map(|level| if game.was_weakened { t!(level_weakened, level) } else { level });
        let how_played = i18n::facts(opponent, game.is_practice.then(|| t!(played_as_practice)));
        Self { route: Route::LocalGame(game.series), scene: game.scene(), how_played, updated_at }
    }
}
