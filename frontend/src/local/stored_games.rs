//! The games on this device. Every tab and every step in the browser's history reads the one copy here.
//!
//! Each has a key of its own, so a move costs the same however many there are. Its first line has its
//! status and when it was played, so that they can be sorted without being replayed. One that this page cannot
//! read is skipped, and stays as it is.

use rand::Rng;

use super::{game::LocalGame, record::RecordedResult};
use crate::platform::{
    self, json,
    storage::{LOCAL_GAMES, StorageKey},
};

#[derive(Debug, PartialEq)]
pub enum FindError {
    NotHere,
    /// A later version has stored it.
    Unreadable,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LocalGameStatus {
    /// Nobody has moved. It is kept only for Back and reload.
    Blank,
    /// The same, but it carries the score of earlier games.
    BetweenGames,
    UnderWay,
    Over,
}

/// Each status, and its word in storage.
const STATUSES: [(LocalGameStatus, &str); 4] = [
    (LocalGameStatus::Blank, "blank"),
    (LocalGameStatus::BetweenGames, "between"),
    (LocalGameStatus::UnderWay, "under-way"),
    (LocalGameStatus::Over, "over"),
];
const BLANK_GAMES_KEPT: usize = 30;

/// A game as it is stored.
#[derive(Clone, PartialEq)]
pub struct StoredLocalGame {
    pub status: LocalGameStatus,
    /// It sorts as text. It is a time in RFC 3339, unless it starts with [`UNDATED`].
    pub timestamp: String,
    json: String,
}

/// Starts the timestamp of a game from before times were kept, which sorts before any time.
pub const UNDATED: char = '-';

impl StoredLocalGame {
    pub fn at(key: &StorageKey) -> Option<Self> {
        Self::parse(&key.get()?)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (heading, json) = text.split_once('\n')?;
        let (word, timestamp) = heading.split_once(' ')?;
        let &(status, _) = STATUSES.iter().find(|(_, known)| *known == word)?;
        Some(Self { status, timestamp: timestamp.to_owned(), json: json.to_owned() })
    }

    pub fn game(&self) -> Option<LocalGame> {
        json::read(&self.json)
    }

    /// A little less than it takes in storage.
    pub fn bytes(&self) -> usize {
        self.json.chars().count()
    }

    /// What the record must add for it, since an earlier release has stored it.
    pub fn unrecorded_result(&self) -> Option<RecordedResult> {
        // This spares replaying every game. No name can match, since its quotes would be escaped.
        let may_be_unrecorded =
            self.status == LocalGameStatus::Over && !self.json.contains(r#""is_recorded":true"#);
        may_be_unrecorded.then(|| self.game()?.unrecorded_result())?
    }
}

pub fn key_of(series: u32) -> StorageKey {
    LOCAL_GAMES.item(&series.to_string())
}

/// Whether or not this page can read it.
pub fn has(series: u32) -> bool {
    key_of(series).get().is_some()
}

pub fn find(series: u32) -> Result<LocalGame, FindError> {
    let key = key_of(series);
    key.get().ok_or(FindError::NotHere)?;
    StoredLocalGame::at(&key).and_then(|stored| stored.game()).ok_or(FindError::Unreadable)
}

/// Merely showing a game changes nothing: not its time, nor fields that this page does not know.
pub fn put(game: &LocalGame) {
    match find(game.series) {
        Ok(stored) if stored == *game => {}
        Ok(_) => write(game, &platform::now()),
        Err(FindError::NotHere) => add(game, &platform::now()),
        Err(FindError::Unreadable) => {}
    }
}

/// Stores a finished game with the time of the series that it was part of until now.
pub fn put_from(series: u32, finished: &LocalGame) {
    add(
        finished,
        &StoredLocalGame::at(&key_of(series)).map_or_else(platform::now, |stored| stored.timestamp),
    );
}

/// For two stored versions of a series that were played apart. The earlier gets a series of its own, unless the later
/// has all its moves.
pub fn keep_earlier_version(later: &str, earlier: &str) {
    let Some(stored) = StoredLocalGame::parse(earlier) else { return };
    let Some((later, mut earlier)) =
        StoredLocalGame::parse(later).and_then(|it| it.game()).zip(stored.game())
    else {
        return;
    };
    if !later.save.position.moves().starts_with(earlier.save.position.moves()) {
        earlier.series = platform::rng().next_u32();
        write(&earlier, &stored.timestamp);
    }
}

/// Undoes Play again: the game before this one takes its place, with its own time, unless it has been played on since.
pub fn take_previous(game: &LocalGame) -> Option<LocalGame> {
    let key = key_of(game.previous?);
    let stored = StoredLocalGame::at(&key)?;
    let mut previous = stored.game()?;
    if !previous.save.is_over() || previous.progress().0.saturating_add(1) != game.progress().0 {
        return None;
    }
    key.remove();
    previous.series = game.series;
    write(&previous, &stored.timestamp);
    Some(previous)
}

/// Gives the game as it can be put back. The record goes on counting it.
pub fn delete(series: u32) -> Option<StoredLocalGame> {
    let key = key_of(series);
    let stored = StoredLocalGame::at(&key)?;
    key.remove();
    let mut game = stored.game()?;
    game.add_to_record();
    Some(StoredLocalGame { json: json::write(&game), ..stored })
}

fn add(game: &LocalGame, timestamp: &str) {
    if status_of(game) == LocalGameStatus::Blank {
        let blank = all().into_iter().filter(|stored| stored.status == LocalGameStatus::Blank);
        let too_old = blank.skip(BLANK_GAMES_KEPT - 1).filter_map(|stored| stored.game());
        too_old.for_each(|old| key_of(old.series).remove());
    }
    write(game, timestamp);
}

pub fn write(game: &LocalGame, timestamp: &str) {
    let status = status_of(game);
    let word = STATUSES.iter().find(|(known, _)| *known == status).map_or("", |(_, word)| word);
    key_of(game.series).set(&format!("{word} {timestamp}\n{}", json::write(game)));
}

fn status_of(game: &LocalGame) -> LocalGameStatus {
    match game.progress() {
        _ if game.save.is_over() => LocalGameStatus::Over,
        _ if game.is_under_way() => LocalGameStatus::UnderWay,
        (0, _) => LocalGameStatus::Blank,
        _ => LocalGameStatus::BetweenGames,
    }
}

/// The latest first.
pub fn all() -> Vec<StoredLocalGame> {
    let mut games = Vec::from_iter(LOCAL_GAMES.keys().iter().filter_map(StoredLocalGame::at));
    games.sort_by(|one, other| other.timestamp.cmp(&one.timestamp));
    games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::local::test_games::{X_WINS, two_players};

    #[test]
    fn a_game_under_way_outlasts_any_number_of_blank_ones() {
        let under_way = two_players("5");
        let blanks = Vec::from_iter((0..32).map(|_| two_players("")));
        [&under_way].into_iter().chain(&blanks).for_each(put);
        assert_eq!(find(under_way.series), Ok(under_way));
        assert_eq!(all().len(), 31);
        assert_eq!([1, 2].map(|index| has(blanks[index].series)), [false, true]);
    }

    #[test]
    fn no_number_of_games_deletes_one_that_was_played() {
        (0..600).flat_map(|_| [two_players("5"), two_players(X_WINS)]).for_each(|game| put(&game));
        assert_eq!(all().len(), 1_200);
    }

    #[test]
    fn games_are_listed_by_their_last_change_which_showing_one_is_not() {
        let (older, newer) = (two_players("5"), two_players(X_WINS));
        [&older, &newer, &older].into_iter().for_each(put);
        assert_eq!(Vec::from_iter(all().iter().filter_map(StoredLocalGame::game)), [newer, older]);
    }

    #[test]
    fn of_two_versions_the_earlier_is_kept_if_it_has_moves_of_its_own() {
        let text = |moves| format!("under-way 2001\n{}", json::write(&two_players(moves)));
        keep_earlier_version(&text("5 1 2"), &text("5 1"));
        keep_earlier_version("", &text("5 1"));
        assert!(all().is_empty());
        keep_earlier_version(&text("5 1 2"), &text("5 9"));
        let kept = Vec::from_iter(all().iter().filter_map(|stored| Some(stored.game()?.progress().1)));
        assert_eq!(kept, [2]);
    }

    #[test]
    fn a_game_from_a_later_version_is_neither_overwritten_nor_deleted() {
        let (game, later) = (two_players(""), "blank 2001\n{\"hexagons\":true}");
        key_of(game.series).set(later);
        put(&game);
        (0..32).for_each(|_| put(&two_players("")));
        assert_eq!(find(game.series), Err(FindError::Unreadable));
        assert_eq!(key_of(game.series).get().as_deref(), Some(later));
        assert_eq!(find(0), Err(FindError::NotHere));
    }
}
