//! Stores a new game, and opens it.

use tictactoe_shared::protocol::Route;

use super::{game::LocalGame, stored_games};
use crate::navigation::Navigator;

pub fn start_local_game(navigator: Navigator, game: LocalGame) {
    stored_games::put(&game);
    navigator.open(Route::LocalGame(game.series));
}
