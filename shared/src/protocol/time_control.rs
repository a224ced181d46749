use serde::{Deserialize, Serialize};

/// How much time the players have for their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TimeControl {
    /// There is no limit.
    #[serde(rename = "none")]
    Unlimited,
    /// Each move has the same time.
    Turn {
        /// The time for one move.
        seconds: u32,
    },
    /// Each player has a bank of time for the whole game.
    Total {
        /// The bank at the start.
        seconds: u32,
        /// The seconds added to it after each of that player's moves.
        increment: u32,
    },
    /// A clock from a later version.
    #[serde(other)]
    Unknown,
}

impl TimeControl {
    /// The most that `seconds` or `increment` may be: 14 days.
    pub const MAX_SECONDS: u32 = 14 * 24 * 60 * 60;
}
