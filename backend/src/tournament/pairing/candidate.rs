//! The input and the output of the pairing.

use super::history::{Pairing, PairingHistory};
use crate::time::PlayTime;

#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub number: u32,
    pub is_computer: bool,
    pub availability: Availability,
    pub history: &'a PairingHistory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Availability {
    /// `since` is the end of their last game, or else their arrival.
    Free {
        since: PlayTime,
    },
    Resting {
        until: PlayTime,
    },
    Playing,
    /// Paused or away.
    Absent,
}

impl Availability {
    pub fn is_idle(self) -> bool {
        matches!(self, Self::Free { .. } | Self::Absent)
    }
}

#[derive(Debug, Default)]
pub struct PairingPlan {
    pub games: Vec<Pairing>,
    /// When the answer may differ, although nobody has come, gone or finished a game.
    pub again_at: Option<PlayTime>,
}

impl Candidate<'_> {
    pub(super) fn free_since(&self) -> Option<PlayTime> {
        if let Availability::Free { since } = self.availability { Some(since) } else { None }
    }

    pub(super) fn rests_until(&self) -> Option<PlayTime> {
        if let Availability::Resting { until } = self.availability { Some(until) } else { None }
    }

    /// Whether either would meet the same opponent twice running.
    pub(super) fn has_just_met(&self, other: &Self) -> bool {
        self.games_running_with(other) > 0
    }

    /// How many of the latest games of either were against the other. The computer does not mind.
    pub(super) fn games_running_with(&self, other: &Self) -> usize {
        let of = |one: &Self, opponent: &Self| {
            if one.is_computer && !opponent.is_computer {
                0
            } else {
                one.history.games_running_with(opponent.number)
            }
        };
        of(self, other).max(of(other, self))
    }
}
