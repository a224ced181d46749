//! The recent games on this device. Every tab and every step in the history reads the one copy here.
//!
//! The game shown last comes first. One that this page cannot read is skipped, and stays as it is.

use tictactoe_shared::{Name, Player, Save};

use super::local::LocalGame;
use crate::{
    browser::storage::{self, GAMES},
    json,
};

/// How many games the history can go back to.
const MOST_KEPT: usize = 30;
/// How many unfinished games the menu offers. These stay, however many came after them.
const MOST_OFFERED: usize = 3;

#[derive(PartialEq)]
pub enum Absence {
    NotHere,
    /// A later version has stored it.
    Unreadable,
}

pub fn find(series: u32) -> Result<LocalGame, Absence> {
    let line = GAMES.lines().into_iter().find(|line| is_of_series(line, series)).ok_or(Absence::NotHere)?;
    json::read(&line).ok_or(Absence::Unreadable)
}

pub fn unfinished() -> Vec<LocalGame> {
    let lines = GAMES.lines();
    lines
        .iter()
        .filter_map(|line| json::read(line))
        .filter(LocalGame::is_under_way)
        .take(MOST_OFFERED)
        .collect()
}

pub fn put(game: &LocalGame) {
    let mut lines = GAMES.lines();
    if let Some(place) = lines.iter().position(|line| is_of_series(line, game.series)) {
        let line = lines.remove(place);
        let Some(stored) = json::read::<LocalGame>(&line) else { return };
        // Merely showing a game must not lose the fields that this page does not know.
        lines.insert(0, if stored == *game { line } else { json::write(game) });
    } else {
        lines.insert(0, json::write(game));
        drop_oldest(&mut lines);
    }
    GAMES.set_lines(&lines);
}

/// The games stay, with the default name wherever this one stood.
pub fn remove_name(name: &Name) {
    let mut lines = GAMES.lines();
    for line in &mut lines {
        let Some(mut game) = json::read::<LocalGame>(line) else { continue };
        for player in Player::BOTH {
            if game.save.players[player.index()].name == *name {
                game.save.players[player.index()].name = Name::of_player(player);
                game.save.name = Save::new(game.save.position.clone()).name;
                *line = json::write(&game);
            }
        }
    }
    GAMES.set_lines(&lines);
    storage::tell_open_screen();
}

fn drop_oldest(lines: &mut Vec<String>) {
    let (mut readable, mut under_way) = (0, 0);
    lines.retain(|line| {
        let Some(game) = json::read::<LocalGame>(line) else { return true };
        readable += 1;
        under_way += usize::from(game.is_under_way());
        readable <= MOST_KEPT || game.is_under_way() && under_way <= MOST_OFFERED
    });
}

fn is_of_series(line: &str, series: u32) -> bool {
    json::parse(line)["series"] == series
}
