use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// What a player draws on a square. Either may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Mark {
    /// The cross.
    X,
    /// The ring.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) const fn to_char(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }

    /// Reads a mark as people type it: in either case, or with a zero for O.
    pub(crate) const fn from_char(typed: char) -> Option<Self> {
        match typed {
            'X' | 'x' => Some(Self::X),
            'O' | 'o' | '0' => Some(Self::O),
            _ => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(formatter)
    }
}

/// The text names no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mark is X or O")]
pub struct ParseMarkError;

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::from_char).ok_or(ParseMarkError)
    }
}
