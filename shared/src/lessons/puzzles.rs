//! The puzzles that `examples/puzzles` has made: two for each day, and more to practise on.

use std::{fmt, ops::RangeInclusive};

use super::exercise::{Exercise, Goal};
use crate::{Position, Preset, Rules, coordinates::name_of};

/// Whole weeks, from [`FIRST_DAY`] on. After the last they begin again.
const DAILY: &str = include_str!("../../puzzles/daily.txt");
/// The same days' second puzzles: a small one where the first is not on 3×3, and otherwise a hard one.
const SECOND_DAILY: &str = include_str!("../../puzzles/daily-second.txt");
/// None of these is a daily puzzle, though a small second one may be one of them rotated or mirrored.
const PRACTICE: &str = include_str!("../../puzzles/practice.txt");

/// Monday, 28 December 2026.
const FIRST_DAY: Day = Day(20_815);

/// A date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub i32);

/// One of a day's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyKind {
    /// On 3×3.
    Small,
    /// On a larger board.
    Hard,
}

/// A forced win, in exactly this many moves.
#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub game: Preset,
    pub moves: u16,
    pub position: Position,
}

/// How long a practice puzzle's win is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in addresses and in browser storage, which must never change.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    const fn moves(self) -> RangeInclusive<u16> {
        match self {
            Self::Easy => 2..=2,
            Self::Medium => 3..=3,
            Self::Hard => 4..=5,
        }
    }
}

impl Puzzle {
    /// The two puzzles of a date. Progress is stored by their places here, so the order must never change.
    pub fn of_day(day: Day) -> Option<[Self; 2]> {
        let index = (day.0 - FIRST_DAY.0).rem_euclid(DAILY.lines().count() as i32) as usize;
        Some([Self::read(DAILY.lines().nth(index)?)?, Self::read(SECOND_DAILY.lines().nth(index)?)?])
    }

    /// Which of a day's puzzles it can be.
    pub fn daily_kind(&self) -> DailyKind {
        if self.game.rules().size() == Rules::CLASSIC.size() { DailyKind::Small } else { DailyKind::Hard }
    }

    /// The practice puzzles. Empty if the game is too small to be that hard.
    pub fn for_practice(game: Preset, difficulty: Difficulty) -> Vec<Self> {
        let of_game = PRACTICE.lines().filter(|line| line.starts_with(game.id())).filter_map(Self::read);
        of_game.filter(|puzzle| difficulty.moves().contains(&puzzle.moves)).collect()
    }

    /// The puzzle as an exercise to solve.
    pub fn exercise(&self) -> Exercise {
        Exercise { position: self.position.clone(), goal: Goal::Win { moves: self.moves } }
    }

    /// Parses a line as `Display` writes it.
    pub fn read(line: &str) -> Option<Self> {
        let (game, rest) = line.split_once(' ')?;
        let (moves, squares) = rest.split_once(':')?;
        let (game, moves) = (Preset::with_id(game)?, moves.parse().ok()?);
        let Exercise { position, .. } = Exercise::after_moves(game.rules(), squares, Goal::Win { moves })?;
        Some(Self { game, moves, position })
    }
}

/// A line of the files: the game, the length of the win, and the squares taken so far.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}:", self.game.id(), self.moves)?;
        let mut names = self.position.moves().iter().map(|&square| name_of(self.game.rules(), square));
        names.try_for_each(|name| write!(formatter, " {name}"))
    }
}
