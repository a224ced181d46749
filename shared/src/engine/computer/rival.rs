use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Level, Verdict};

const MOST: u8 = 100;

/// An opponent that errs more after the player loses or draws, and less after they win.
///
/// It settles where the player's wins balance their losses and half their draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// The share of its moves, in percent, that it does not think about.
    lapses: u8,
}

impl Default for Rival {
    fn default() -> Self {
        Self { lapses: 50 }
    }
}

impl Rival {
    /// The level to play its next move at. The more it lapses, the worse its lapses are too.
    pub fn level(self, rng: &mut impl Rng) -> Level {
        let mut lapses = || rng.random_range(0..MOST) < self.lapses;
        match (lapses(), lapses()) {
            (false, _) => Level::Best,
            (true, false) => Level::Casual,
            (true, true) => Level::Random,
        }
    }

    /// The rival after a game that ended so for the player.
    pub fn after(self, result: Verdict) -> Self {
        let change = match result {
            Verdict::Win => -10,
            Verdict::Draw => 5,
            Verdict::Loss => 10,
        };
        Self { lapses: self.lapses.saturating_add_signed(change).min(MOST) }
    }
}
