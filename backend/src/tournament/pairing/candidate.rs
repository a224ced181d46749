//! The input and the output of the pairing.

use super::history::{Pairing, PairingHistory};
use crate::time::PlayTime;

#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub number: u32,
    pub is_person: bool,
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
    /// Paused or away. From `awaited_until` on, a round robin may forfeit their games.
    Absent {
        awaited_until: PlayTime,
    },
}

#[derive(Debug, Default)]
pub struct PairingPlan {
    pub games: Vec<Pairing>,
    /// Games that will not be played, since one or both entrants are absent.
    pub forfeits: Vec<Pairing>,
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

    pub(super) fn awaited_until(&self) -> Option<PlayTime> {
        if let Availability::Absent { awaited_until } = self.availability {
            Some(awaited_until)
        } else {
            None
        }
    }

    /// Whether either would meet the same opponent twice running.
    pub(super) fn has_just_met(&self, other: &Self) -> bool {
        self.history.games_since_meeting(other.number) == Some(0)
            || other.history.games_since_meeting(self.number) == Some(0)
    }
}
