use std::fmt;

use serde::{Deserialize, Serialize};

/// A square's number, counted from 1, row by row. [`Rules::square`](crate::Rules::square) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Square(u16);

impl Square {
    /// The number that people and the API use.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// The square's place in [`Position::cells`](crate::Position::cells), counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The square at an index of [`Position::cells`](crate::Position::cells). The caller checks that the board has it.
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16 + 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
