//! How much of each online game this tab has shown, which decides what needs an alert.

use tictactoe_shared::protocol::{Game, Status};

use crate::platform::storage::{AWAITED_RESULTS, LAST_ANNOUNCED, SEEN_GAMES};

/// Stands for any version in which a seat is free. Real ones start at 1.
pub const AS_INVITE: u32 = 0;
/// More than the server lists as open.
const MAX_GAMES: usize = 200;

/// The latest version that has been shown.
pub fn version_of(id: &str) -> Option<u32> {
    SEEN_GAMES.lines().iter().find_map(|line| line.strip_prefix(id)?.trim().parse().ok())
}

pub fn mark(game: &Game) {
    let version = if game.status == Status::Waiting { AS_INVITE } else { game.version };
    if game.you.is_some() && version_of(&game.id) < Some(version) {
        let mut lines = SEEN_GAMES.lines();
        lines.retain(|line| !line.starts_with(&game.id));
        lines.insert(0, format!("{} {version}", game.id));
        lines.truncate(MAX_GAMES);
        SEEN_GAMES.set_lines(&lines);
        remember_if_unfinished(game);
    }
}

/// A later visit then knows to announce the game's result, however soon this tab is closed.
fn remember_if_unfinished(game: &Game) {
    let mut ids = AWAITED_RESULTS.lines();
    ids.retain(|id| *id != game.id);
    ids.extend(game.result.is_none().then(|| game.id.clone()));
    AWAITED_RESULTS.set_lines(&ids);
}

/// Says whether this tab is the first of the browser to announce the game as it stands.
pub fn claim_announcement(game: &Game) -> bool {
    let state = format!("{} {}", game.id, game.version);
    let is_first = LAST_ANNOUNCED.get().as_ref() != Some(&state);
    LAST_ANNOUNCED.set(&state);
    is_first
}
