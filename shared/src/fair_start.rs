//! Five in a row from an even opening, since whoever starts on an empty board has a forced win.

use serde::{Deserialize, Serialize};

use crate::{Position, Preset, Rules, Square, Start, symmetry::transform};

const COUNT: u32 = 64;
/// The numbers of each one's squares, from `tictactoe-lab openings`.
static OPENINGS: [[u8; 4]; COUNT as usize] = include!("../openings/five-in-a-row.rs");

/// A place in an endless round of openings. Each comes twice in a row, so that the players can swap sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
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
        let mut position = Position::new(rules, start);
        for square_number in OPENINGS[(number % COUNT) as usize] {
            let square = Square::from_index(usize::from(square_number) - 1);
            _ = position.play(transform(square, rules.width(), (number / COUNT) as u8));
        }
        position
    }
}
