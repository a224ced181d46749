//! The things that clients can follow live, and the count of who follows each.

use std::{fmt, str::FromStr};

use tictactoe_shared::{Player, protocol::Presence};

use crate::id::{Id, ParseCodeError};

/// Names one thing that clients can follow.
///
/// Nodes name a topic to each other by its text. A game's is its bare code, and any other kind has a prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(Id),
    Tournament(Id),
}

const TOURNAMENT_PREFIX: &str = "tournament:";

impl Topic {
    pub fn id(self) -> Id {
        let (Self::Game(id) | Self::Tournament(id)) = self;
        id
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => id.fmt(formatter),
            Self::Tournament(id) => write!(formatter, "{TOURNAMENT_PREFIX}{id}"),
        }
    }
}

impl FromStr for Topic {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix(TOURNAMENT_PREFIX) {
            Some(id) => id.parse().map(Self::Tournament),
            None => text.parse().map(Self::Game),
        }
    }
}

/// How many subscriptions a topic has. Where a topic has no players, everyone is a watcher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    pub players: [u32; 2],
    pub watchers: u32,
}

impl Audience {
    /// The count of this player's subscriptions or, for `None`, of the watchers'.
    pub fn count_mut(&mut self, player: Option<Player>) -> &mut u32 {
        player.map_or(&mut self.watchers, |player| &mut self.players[player.index()])
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            players: [0, 1].map(|index| self.players[index].saturating_add(other.players[index])),
            watchers: self.watchers.saturating_add(other.watchers),
        }
    }

    pub fn to_presence(self) -> Presence {
        let online = Player::BOTH.into_iter().filter(|player| self.players[player.index()] > 0);
        Presence { online: online.collect(), watching: self.watchers }
    }
}
