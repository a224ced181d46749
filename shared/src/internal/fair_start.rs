//! Five in a row from an even opening, since whoever starts on an empty board has a forced win.

use serde::{Deserialize, Serialize};

use super::{preset::Preset, symmetry::turned};
use crate::{Position, Rules, Start};

/// `tictactoe-lab openings` has made these. Each line has four squares.
const OPENINGS: &str = include_str!("../../openings/five-in-a-row.txt");
const COUNT: u32 = 64;

/// A place in an endless round of openings. Each comes twice in a row, so that the players can swap sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FairStart(u32);

impl FairStart {
    /// Whether there are openings for this game.
    pub fn suits(rules: Rules) -> bool {
        rules == Preset::FiveInARow.rules()
    }

    /// The first game from the opening that `seed` picks.
    pub const fn new(seed: u32) -> Self {
        Self(seed & !1)
    }

    /// This many games later.
    pub const fn after(self, games: u32) -> Self {
        Self(self.0.wrapping_add(games))
    }

    /// Whether the game before had the same opening.
    pub const fn is_swap(self) -> bool {
        self.0 % 2 == 1
    }

    /// The board with the opening on it. Whoever starts has its first mark, and is to move.
    pub fn position(self, start: Start) -> Position {
        let (rules, number) = (Preset::FiveInARow.rules(), self.0 / 2);
        let line = OPENINGS.split('\n').nth((number % COUNT) as usize).unwrap_or_default();
        let mut position = Position::new(rules, start);
        for square in line.split(' ').filter_map(|word| rules.square(word.parse().ok()?).ok()) {
            _ = position.play(turned(square, rules.width(), (number / COUNT) as u8));
        }
        position
    }
}
