use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Level, Verdict};

const MAX_ERROR_RATE: u8 = 100;

/// Match me: an opponent that errs more after the player loses or draws, and less after they win.
///
/// It settles where the player's wins balance their losses and half their draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdaptiveOpponent {
    /// The share of its moves, in percent, that it does not think about.
    #[serde(rename = "lapses")]
    error_rate: u8,
}

impl Default for AdaptiveOpponent {
    fn default() -> Self {
        Self { error_rate: 50 }
    }
}

impl AdaptiveOpponent {
    /// The level to play its next move at. The more often it errs, the worse its errors are too.
    pub fn level(self, rng: &mut impl Rng) -> Level {
        let mut errs = || rng.random_range(0..MAX_ERROR_RATE) < self.error_rate;
        match (errs(), errs()) {
            (false, _) => Level::Best,
            (true, false) => Level::Casual,
            (true, true) => Level::Random,
        }
    }

    /// The opponent after a game with this result for the player.
    pub fn after(self, result: Verdict) -> Self {
        let change = match result {
            Verdict::Win => -10,
            Verdict::Draw => 5,
            Verdict::Loss => 10,
        };
        Self { error_rate: self.error_rate.saturating_add_signed(change).min(MAX_ERROR_RATE) }
    }
}
