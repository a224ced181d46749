//! Which computer to play.

use serde_json::Value;
use tictactoe_shared::{Level, Rival, Rules};

use crate::{browser::storage, json};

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

    /// The one that the player chose last, whether at a game or under More games.
    pub fn recall() -> Self {
        let chosen = match storage::OPPONENT.get() {
            Some(word) => Self::ALL.into_iter().find(|opponent| opponent.word() == word),
            // A browser from before that key has its choice only here.
            None => json::parse(&storage::SETUP.get().unwrap_or_default())["opponent"]
                .as_u64()
                .and_then(|place| Self::ALL.get(place as usize).copied()),
        };
        chosen.unwrap_or_default()
    }

    pub fn remember(self) {
        storage::OPPONENT.set(&self.word());
    }

    fn word(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::MatchMe => "match-me".to_owned(),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

/// Skill at one game says little about another, so each has its own rival.
pub fn recall_rival(rules: Rules) -> Rival {
    json::convert(&json::parse(&storage::RIVALS.get().unwrap_or_default())[json::write(&rules)])
        .unwrap_or_default()
}

pub fn remember_rival(rules: Rules, rival: Rival) {
    let mut rivals =
        json::parse(&storage::RIVALS.get().unwrap_or_default()).as_object().cloned().unwrap_or_default();
    rivals.insert(json::write(&rules), json::to_value(&rival));
    storage::RIVALS.set(&Value::Object(rivals).to_string());
}
