//! Which computer to play.

use tictactoe_shared::{Level, Rival};

use crate::browser::storage;

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Level(Level),
    /// Errs about as often as the player's recent results call for.
    MatchMe,
}

impl Opponent {
    pub const ALL: [Self; 5] = [
        Self::Level(Level::Random),
        Self::Level(Level::Casual),
        Self::Level(Level::Sharp),
        Self::Level(Level::Best),
        Self::MatchMe,
    ];
    pub const NAMES: [&str; 5] = ["Random", "Casual", "Sharp", "Best", "Match me"];

    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&other| other == self).unwrap_or_default()
    }

    pub fn at(index: usize) -> Self {
        Self::ALL.get(index).copied().unwrap_or(Self::MatchMe)
    }
}

pub fn recall_rival() -> Rival {
    storage::RIVAL.get().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

pub fn remember_rival(rival: Rival) {
    storage::RIVAL.set(&serde_json::to_string(&rival).unwrap_or_default());
}
