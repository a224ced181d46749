//! Gives each game in the first release's single list a storage key of its own.

use super::{
    game::LocalGame,
    stored_games::{self, FindError, UNDATED},
};
use crate::platform::{json, storage::LEGACY_GAMES};

/// A game leaves the list only once it is stored anew. A tab with an older page may fill the list again.
pub fn migrate_legacy_games() {
    let mut lines = LEGACY_GAMES.lines();
    if lines.is_empty() {
        return;
    }
    let mut order = lines.len();
    lines.retain(|line| {
        order -= 1;
        !json::read(line).is_some_and(|game| migrate(&game, order))
    });
    LEGACY_GAMES.set_lines(&lines);
}

/// Says whether the game now has its own key. `order` is higher for a later game.
fn migrate(game: &LocalGame, order: usize) -> bool {
    match stored_games::find(game.series) {
        Ok(stored) if stored.progress() >= game.progress() => true,
        Err(FindError::Unreadable) => false,
        _ => {
            stored_games::write(game, &format!("{UNDATED}{}", 1_000 + order));
            !stored_games::key_of(game.series).is_unstored()
        }
    }
}
