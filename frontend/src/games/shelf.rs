//! The games on this device. Every tab and every step in the browser's history reads the one copy here.
//!
//! Each has a key of its own, so a move costs the same however many there are. Its first line says how it
//! stands and when it was played, so that they can be sorted without being replayed. One that this page cannot
//! read is skipped, and stays as it is.

use super::local::LocalGame;
use crate::{
    browser::{
        self,
        storage::{Key, SHELF},
    },
    json,
};

#[derive(PartialEq)]
pub enum Absence {
    NotHere,
    /// A later version has stored it.
    Unreadable,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Nobody has moved. It is kept only for Back and reload.
    Blank,
    /// The same, but it carries the score of earlier games.
    BetweenGames,
    UnderWay,
    Over,
}

/// Each stage, its word in storage, and how many games are kept at it.
const STAGES: [(Stage, &str, usize); 4] = [
    (Stage::Blank, "blank", 30),
    (Stage::BetweenGames, "between", 30),
    (Stage::UnderWay, "under-way", 100),
    (Stage::Over, "over", 500),
];

/// A game as it is stored.
#[derive(Clone, PartialEq)]
pub struct Shelved {
    pub stage: Stage,
    /// It sorts as text. It is a time in RFC 3339, unless it starts with [`UNDATED`].
    pub stamp: String,
    json: String,
}

/// Starts the stamp of a game from before times were kept, which sorts before any time.
pub const UNDATED: char = '-';

impl Shelved {
    pub fn at(key: &Key) -> Option<Self> {
        let text = key.get()?;
        let (heading, json) = text.split_once('\n')?;
        let (word, stamp) = heading.split_once(' ')?;
        let &(stage, ..) = STAGES.iter().find(|(_, known, _)| *known == word)?;
        Some(Self { stage, stamp: stamp.to_owned(), json: json.to_owned() })
    }

    pub fn game(&self) -> Option<LocalGame> {
        json::read(&self.json)
    }
}

pub fn key_of(series: u32) -> Key {
    SHELF.item(&series.to_string())
}

/// Whether or not this page can read it.
pub fn has(series: u32) -> bool {
    key_of(series).get().is_some()
}

pub fn find(series: u32) -> Result<LocalGame, Absence> {
    let key = key_of(series);
    key.get().ok_or(Absence::NotHere)?;
    Shelved::at(&key).and_then(|shelved| shelved.game()).ok_or(Absence::Unreadable)
}

/// Merely showing a game changes nothing: not its time, nor fields that this page does not know.
pub fn put(game: &LocalGame) {
    match find(game.series) {
        Ok(stored) if stored == *game => {}
        Ok(_) => write(game, &browser::now()),
        Err(Absence::NotHere) => add(game, &browser::now()),
        Err(Absence::Unreadable) => {}
    }
}

/// Shelves a finished game with the time of the series that it was part of until now.
pub fn put_from(series: u32, finished: &LocalGame) {
    add(finished, &Shelved::at(&key_of(series)).map_or_else(browser::now, |shelved| shelved.stamp));
}

/// Undoes Play again: takes the game before this one off the shelf, unless it has been played on since.
pub fn take_previous(game: &LocalGame) -> Option<LocalGame> {
    let mut previous = find(game.previous?).ok()?;
    if !previous.save.position.is_over() || previous.progress().0.saturating_add(1) != game.progress().0 {
        return None;
    }
    key_of(previous.series).remove();
    previous.series = game.series;
    Some(previous)
}

/// Makes room first, so that the new game is never the one to go.
fn add(game: &LocalGame, stamp: &str) {
    let mut games =
        Vec::from_iter(SHELF.keys().into_iter().filter_map(|key| Some((Shelved::at(&key)?, key))));
    for (stage, _, most) in STAGES {
        let count = games.iter().filter(|(shelved, _)| shelved.stage == stage).count();
        for _ in most..count + usize::from(stage_of(game) == stage) {
            let at_stage = (0..games.len()).filter(|&place| games[place].0.stage == stage);
            let oldest = at_stage.min_by_key(|&place| &games[place].0.stamp);
            if let Some((_, key)) =
                oldest.map(|place| games.swap_remove(place)).filter(|(old, _)| old.game().is_some())
            {
                key.remove();
            }
        }
    }
    write(game, stamp);
}

pub fn write(game: &LocalGame, stamp: &str) {
    let stage = stage_of(game);
    let word = STAGES.iter().find(|(known, ..)| *known == stage).map_or("", |(_, word, _)| word);
    key_of(game.series).set(&format!("{word} {stamp}\n{}", json::write(game)));
}

fn stage_of(game: &LocalGame) -> Stage {
    match game.progress() {
        _ if game.save.position.is_over() => Stage::Over,
        _ if game.is_under_way() => Stage::UnderWay,
        (0, _) => Stage::Blank,
        _ => Stage::BetweenGames,
    }
}

pub fn has_played_game() -> bool {
    SHELF.keys().iter().filter_map(Shelved::at).any(|shelved| shelved.stage != Stage::Blank)
}

/// The latest first.
pub fn all() -> Vec<Shelved> {
    let mut games = Vec::from_iter(SHELF.keys().iter().filter_map(Shelved::at));
    games.sort_by(|one, other| other.stamp.cmp(&one.stamp));
    games
}
