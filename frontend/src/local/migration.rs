//! Gives each game in the first release's single list a storage key of its own.

use tictactoe_shared::Save;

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
    let mut place = lines.len();
    lines.retain(|line| {
        place -= 1;
        migrate(line, place).is_none()
    });
    LEGACY_GAMES.set_lines(&lines);
}

/// `place` is higher for a later game.
fn migrate(line: &str, place: usize) -> Option<()> {
    let listed = json::parse(line);
    let mut game: LocalGame = json::convert(&listed)?;
    match stored_games::find(game.series) {
        Ok(stored) if stored.progress() >= game.progress() => return Some(()),
        Err(FindError::Unreadable) => return None,
        _ => {}
    }
    // The game before Play again was kept within the next one.
    let (save, score) =
        (json::convert::<Save>(&listed["last_game"][0]), json::convert(&listed["last_game"][1]));
    let before = save.zip(score).map(|(save, score)| game.earlier_game(save.position, score));
    game.previous = before.as_ref().map(|before| before.series);
    let games = || before.iter().chain([&game]);
    for (order, game) in games().enumerate() {
        stored_games::write(game, &format!("{UNDATED}{}", 1_000 + 2 * place + order));
    }
    if games().any(|game| stored_games::key_of(game.series).is_unstored()) {
        // The next visit makes this copy again.
        before.inspect(|before| stored_games::key_of(before.series).remove());
        return None;
    }
    Some(())
}
