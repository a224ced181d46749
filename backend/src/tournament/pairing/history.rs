//! What the pairing remembers of each entrant's games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tictactoe_shared::Player;

use crate::tournament::settings::Schedule;

/// For how many pairs it is remembered who started last. That is every pair, up to 141 entrants.
const REMEMBERED_PAIRS: usize = 20_000;
const RECENT_OPPONENTS: usize = 8;

/// Two entrants' numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    pub starter: u32,
    pub replier: u32,
}

impl Pairing {
    pub fn number_of(self, player: Player) -> u32 {
        [self.starter, self.replier][player.index()]
    }

    /// This many games of the two, of which this is the first.
    pub fn alternating(self, games: u32) -> impl Iterator<Item = Self> {
        [self, Self { starter: self.replier, replier: self.starter }].into_iter().cycle().take(games as usize)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PairingHistory {
    pub games: u32,
    /// The games that they started, less those that their opponent did.
    pub(super) spare_starts: i32,
    /// The latest comes first.
    pub(super) recent_opponents: Vec<u32>,
    /// The opponents against whom they started the last game, oldest first.
    started_against: Vec<u32>,
    /// In a round robin, how often they have been paired with each opponent.
    meetings: BTreeMap<u32, u32>,
}

impl PairingHistory {
    pub fn meetings_with(&self, opponent: u32) -> u32 {
        self.meetings.get(&opponent).copied().unwrap_or_default()
    }

    /// Whether they started their last game against this opponent.
    pub fn started_last_against(&self, opponent: u32) -> bool {
        self.started_against.contains(&opponent)
    }

    /// 0 if this was their last opponent, and `None` if it was long ago or never.
    pub(super) fn games_since_meeting(&self, opponent: u32) -> Option<usize> {
        self.recent_opponents.iter().position(|&recent| recent == opponent)
    }

    /// How many of their latest games were against this opponent.
    pub(super) fn games_running_with(&self, opponent: u32) -> usize {
        self.recent_opponents.iter().take_while(|&&recent| recent == opponent).count()
    }

    /// Takes a round robin's last meeting back, so that it is paired again with the same sides.
    pub fn undo(&mut self, opponent: u32, player: Player) {
        let had_started = player == Player::One;
        self.spare_starts -= if had_started { 1 } else { -1 };
        self.meetings.entry(opponent).and_modify(|meetings| *meetings = meetings.saturating_sub(1));
        self.started_against.retain(|&other| other != opponent);
        self.started_against.extend((!had_started).then_some(opponent));
    }

    /// Adds a game in which this entrant is `player`.
    pub fn record(&mut self, pairing: Pairing, player: Player, schedule: Schedule, entrant_count: usize) {
        let (opponent, starts) = (pairing.number_of(player.other()), player == Player::One);
        self.games += 1;
        self.spare_starts += if starts { 1 } else { -1 };
        self.recent_opponents.insert(0, opponent);
        self.recent_opponents.truncate(RECENT_OPPONENTS);
        if let Schedule::RoundRobin { .. } = schedule {
            *self.meetings.entry(opponent).or_default() += 1;
        }
        self.started_against.retain(|&other| other != opponent);
        self.started_against.extend(starts.then_some(opponent));
        let forgotten = self.started_against.len().saturating_sub(REMEMBERED_PAIRS / entrant_count.max(1));
        self.started_against.drain(..forgotten);
    }
}
