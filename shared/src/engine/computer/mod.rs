//! The computer players.

mod adaptive;
mod best;
mod casual;
mod obvious;
mod sharp;

use std::{fmt, str::FromStr};

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

pub use self::adaptive::AdaptiveOpponent;
use crate::{Budget, Position, Square};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Plays any legal square.
    Random,
    /// Wins if it can, else blocks, else plays any square. On a large board it also builds lines and heeds threes.
    #[default]
    Casual,
    /// Makes and stops forks, but slips now and then.
    Sharp,
    /// Perfect on small grids, and elsewhere the strongest search that fits its time.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Casual, Self::Sharp, Self::Best];

    /// The computer's move, or `None` if the game is over. Only `best` uses the budget.
    pub fn choose(self, position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Option<Square> {
        match self {
            _ if position.is_over() => None,
            Self::Random | Self::Casual => self.choose_without_search(position, rng),
            Self::Sharp => sharp::choose(position, rng),
            Self::Best => best::choose(position, budget, rng),
        }
    }

    /// The move of `random` or `casual`, and `None` for the other levels.
    ///
    /// It is always quick, and a program that calls only this links none of the search.
    pub fn choose_without_search(self, position: &Position, rng: &mut impl Rng) -> Option<Square> {
        match self {
            Self::Random => position.legal().choose(rng),
            Self::Casual => casual::candidates(position).into_iter().choose(rng),
            Self::Sharp | Self::Best => None,
        }
    }

    const fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Sharp => "sharp",
            Self::Best => "best",
        }
    }
}

/// A move that wins, or else one that does not lose at once.
pub fn obvious_move(position: &Position, rng: &mut impl Rng) -> Option<Square> {
    obvious::squares(position).into_iter().choose(rng)
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.word())
    }
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is one of {}", Level::ALL.iter().map(|level| level.word()).collect::<Vec<_>>().join(", "))]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(ParseLevelError)
    }
}
