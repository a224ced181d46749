//! The recent games on this device. Every tab and every step in the history reads the one copy here.

use super::LocalGame;
use crate::{browser::storage, json};

/// How many games the history can go back to.
const MOST_KEPT: usize = 30;
/// How many unfinished games the menu offers. These stay, however many came after them.
const MOST_OFFERED: usize = 3;

/// The one shown last comes first.
fn all() -> Vec<LocalGame> {
    storage::GAMES.get().unwrap_or_default().lines().filter_map(json::read).collect()
}

pub fn find(series: u32) -> Option<LocalGame> {
    all().into_iter().find(|game| game.series == series)
}

pub fn unfinished() -> impl Iterator<Item = LocalGame> {
    all().into_iter().filter(LocalGame::is_under_way).take(MOST_OFFERED)
}

pub fn put(game: &LocalGame) {
    let others = all();
    let games = std::iter::once(game).chain(others.iter().filter(|other| other.series != game.series));
    let (mut lines, mut under_way) = (String::new(), 0);
    for (place, game) in games.enumerate() {
        under_way += usize::from(game.is_under_way());
        if place < MOST_KEPT || game.is_under_way() && under_way <= MOST_OFFERED {
            lines += &(json::write(game) + "\n");
        }
    }
    storage::GAMES.set(&lines);
}
