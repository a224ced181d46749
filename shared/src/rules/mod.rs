//! Which game is being played: the board's shape, and what wins on it.

pub mod coordinates;
mod error;
mod grid;
mod json;
mod preset;
pub mod ultimate;

pub use error::RulesError;
pub use grid::Grid;
pub use preset::Preset;
use serde::Serialize;

use crate::{PlayError, Square};

pub(crate) const MAX_SQUARES: usize = Grid::MAX_SIDE * Grid::MAX_SIDE;

/// The game being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Rules {
    /// Marks in a row on one grid.
    Grid(Grid),
    /// Nine small boards in a large one, where each move picks the opponent's board.
    Ultimate,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self::Grid(Grid::CLASSIC);

    /// The number of columns.
    pub const fn width(self) -> usize {
        match self {
            Self::Grid(grid) => grid.width(),
            Self::Ultimate => ultimate::SIDE,
        }
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        match self {
            Self::Grid(grid) => grid.height(),
            Self::Ultimate => ultimate::SIDE,
        }
    }

    /// The number of squares.
    pub const fn size(self) -> usize {
        self.width() * self.height()
    }

    /// Every square, ascending.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.size()).map(Square::from_index)
    }

    /// The square with this number, if the board has one.
    pub fn square(self, number: i64) -> Result<Square, PlayError> {
        square_among(self.size(), number)
    }

    /// The indexes at most `reach` rows and columns from `index`, which is among them.
    pub(crate) fn around(self, index: usize, reach: usize) -> impl Iterator<Item = usize> {
        let span = move |place: usize, side: usize| place.saturating_sub(reach)..side.min(place + reach + 1);
        span(index / self.width(), self.height()).flat_map(move |row| {
            span(index % self.width(), self.width()).map(move |column| row * self.width() + column)
        })
    }

    /// Whether a line loses.
    pub const fn is_misere(self) -> bool {
        matches!(self, Self::Grid(grid) if grid.is_misere())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl TryFrom<i64> for Square {
    type Error = PlayError;

    /// Accepts any square of the largest board.
    fn try_from(number: i64) -> Result<Self, Self::Error> {
        square_among(MAX_SQUARES, number)
    }
}

fn square_among(squares: usize, number: i64) -> Result<Square, PlayError> {
    match usize::try_from(number) {
        Ok(counted) if (1..=squares).contains(&counted) => Ok(Square::from_index(counted - 1)),
        _ => Err(PlayError::NoSuchSquare { number, squares }),
    }
}
