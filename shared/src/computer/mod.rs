//! The computer players.

mod casual;

use std::{fmt, str::FromStr};

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use crate::{Position, Square};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Plays any legal square.
    Random,
    /// Wins if it can, else blocks, else plays any square.
    #[default]
    Casual,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Casual];

    /// The computer's move, or `None` if the game is over.
    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        match self {
            Self::Random => position.legal().choose(rng),
            Self::Casual => casual::candidates(position).into_iter().choose(rng),
        }
    }

    const fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.word())
    }
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is one of {}", Level::ALL.iter().map(|level| level.word()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(ParseLevelError)
    }
}
