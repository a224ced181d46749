//! How much of each online game the player has been shown, which decides what is news.

use tictactoe_shared::protocol::{Game, Status};

use super::game_info::revision;
use crate::{
    api::identity::ActingGuest,
    platform::storage::{AWAITED_RESULTS, LAST_ANNOUNCED, SEEN_IN_BROWSER, SEEN_IN_TAB, StorageKey},
};

/// Stands for any revision in which a seat is free.
pub const AS_INVITE: u32 = 0;
const FIRST_REVISION: u32 = 1;
/// More than the server lists as open.
const MAX_GAMES: usize = 200;

/// The latest revision that has been shown.
pub fn revision_of(id: &str) -> Option<u32> {
    let lines = records_of(id).iter().flat_map(StorageKey::lines);
    lines.filter_map(|line| line.strip_prefix(id)?.trim().parse().ok()).max()
}

pub fn mark(game: &Game) {
    record(game, if game.status == Status::Waiting { AS_INVITE } else { revision(game) });
}

/// Makes it no news that a game has begun, unless the player last saw it as an invite.
pub fn mark_start(game: &Game) {
    if revision_of(&game.id).is_none() {
        record(game, FIRST_REVISION);
    }
}

fn record(game: &Game, revision: u32) {
    if game.you.is_none() || revision_of(&game.id) >= Some(revision) {
        return;
    }
    for record in records_of(&game.id) {
        let mut lines = record.lines();
        lines.retain(|line| !line.starts_with(&game.id));
        lines.insert(0, format!("{} {revision}", game.id));
        lines.truncate(MAX_GAMES);
        record.set_lines(&lines);
    }
    if ActingGuest::in_game(&game.id) == ActingGuest::Main {
        remember_if_unfinished(game);
    }
}

/// What a tab shows its second guest is still news to the main guest, who sits on the other side.
fn records_of(id: &str) -> &'static [StorageKey] {
    match ActingGuest::in_game(id) {
        ActingGuest::Main => const { &[SEEN_IN_TAB, SEEN_IN_BROWSER] },
        ActingGuest::Second => const { &[SEEN_IN_TAB] },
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
    let state = format!("{} {}", game.id, revision(game));
    let is_first = LAST_ANNOUNCED.get().as_ref() != Some(&state);
    LAST_ANNOUNCED.set(&state);
    is_first
}
