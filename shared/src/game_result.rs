//! How a game has ended, on the board or off it.

use serde::{Deserialize, Serialize};

use crate::{Outcome, Player};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameResult {
    /// Who won, if anyone did.
    pub winner: Option<Player>,
    /// Why the game ended.
    pub reason: Reason,
    /// Every square of every line that the last move completed. In Ultimate, small boards.
    pub line: Vec<u16>,
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Win { winner, line } => {
                Self { winner: Some(*winner), reason: Reason::Line, line: line.clone() }
            }
            Outcome::Draw => Self { winner: None, reason: Reason::Draw, line: Vec::new() },
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A line was completed.
    Line,
    /// No move was left.
    Draw,
    /// The loser gave up.
    Resigned,
    /// The loser took too long over a turn.
    Claimed,
    /// The host called it off before anyone joined.
    Cancelled,
    /// The loser's clock ran out.
    Timeout,
    /// Nobody wins: a clock ran out before that player's first move or, in a tournament, with both players cut off, or
    /// the tournament ended first.
    Aborted,
    /// A round robin's game was not played, since the loser was absent or had been removed.
    Forfeit,
    /// The players agreed to a draw.
    Agreed,
    /// A reason from a later version.
    #[serde(other)]
    Unknown,
}
