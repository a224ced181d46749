//! Which computer to play.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_shared::{AdaptiveOpponent, Level, Rules};

use crate::platform::{json, storage};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum ComputerOpponent {
    Level(Level),
    /// Errs about as often as the player's recent results call for.
    MatchMe,
}

impl ComputerOpponent {
    pub const ALL: [Self; 5] = [
        Self::Level(Level::Random),
        Self::Level(Level::Casual),
        Self::Level(Level::Sharp),
        Self::Level(Level::Best),
        Self::MatchMe,
    ];

    /// The one that the player chose last, whether at a game or on the menu.
    pub fn load() -> Self {
        let chosen = match storage::OPPONENT.get() {
            Some(word) => Some(word.into()),
            // The first release stored it only here.
            None => json::parse(&storage::SETUP.get().unwrap_or_default())["opponent"]
                .as_u64()
                .and_then(|place| Self::ALL.get(place as usize).copied()),
        };
        chosen.unwrap_or_default()
    }

    pub fn store(self) {
        storage::OPPONENT.set(&String::from(self));
    }
}

impl From<ComputerOpponent> for String {
    fn from(opponent: ComputerOpponent) -> Self {
        match opponent {
            ComputerOpponent::Level(level) => level.to_string(),
            ComputerOpponent::MatchMe => "match-me".to_owned(),
        }
    }
}

/// A word from a later version stands for the default.
impl From<String> for ComputerOpponent {
    fn from(word: String) -> Self {
        Self::ALL.into_iter().find(|&opponent| String::from(opponent) == word).unwrap_or_default()
    }
}

impl Default for ComputerOpponent {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

/// Skill at one game says little about another, so each has its own rival.
pub fn load_rival(rules: Rules) -> AdaptiveOpponent {
    json::convert(&json::parse(&storage::RIVALS.get().unwrap_or_default())[json::write(&rules)])
        .unwrap_or_default()
}

pub fn store_rival(rules: Rules, rival: AdaptiveOpponent) {
    let mut rivals =
        json::parse(&storage::RIVALS.get().unwrap_or_default()).as_object().cloned().unwrap_or_default();
    rivals.insert(json::write(&rules), json::to_value(&rival));
    storage::RIVALS.set(&Value::Object(rivals).to_string());
}
