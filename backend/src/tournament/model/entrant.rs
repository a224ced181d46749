//! One entrant: who they are, whether they are there, and how they have done.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Level, Name, Player};

use crate::{
    game::Policy,
    id::{GuestId, Id},
    time::PlayTime,
    tournament::pairing::{Availability, PairingHistory},
};

/// How long a round robin that has nothing else to play waits for someone who has left or paused.
const TIME_TO_RETURN: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct EntrantRecord {
    /// One more than their index in the tournament's list.
    pub number: u32,
    pub who: EntrantKind,
    /// `None` for a generated one.
    pub name: Option<Name>,
    pub entry: EntryStatus,
    /// As of the last change. The computer never is, and has no need to be.
    pub is_present: bool,
    /// When they last became free or absent.
    pub since: PlayTime,
    /// Until then they look at their last result.
    pub rests_until: PlayTime,
    pub seat: Option<CurrentGame>,
    pub tally: EntrantScore,
    pub history: PairingHistory,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EntrantKind {
    Guest(GuestId),
    Computer(Level),
    /// A guest who has asked to be forgotten. Only their results are left.
    Forgotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EntryStatus {
    Active,
    Paused,
    /// Paused for making no first move in time, and not present since.
    MissedGame,
    /// Left before the start, and may come back.
    Withdrawn,
    Removed,
}

/// An entrant's place in a game that has not been counted yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct CurrentGame {
    pub game: Id,
    pub player: Player,
    pub began: PlayTime,
    /// The tournament's first version with this game.
    pub version: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EntrantScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub mistakes: u32,
}

impl EntrantScore {
    pub fn points(self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn add(&mut self, player: Player, winner: Option<Player>) {
        match winner {
            Some(winner) if winner == player => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

impl EntrantRecord {
    pub fn new(number: u32, who: EntrantKind, now: PlayTime) -> Self {
        Self {
            number,
            who,
            name: None,
            entry: EntryStatus::Active,
            is_present: false,
            since: now,
            rests_until: now,
            seat: None,
            tally: EntrantScore::default(),
            history: PairingHistory::default(),
        }
    }

    pub fn guest(&self) -> Option<GuestId> {
        if let EntrantKind::Guest(guest) = self.who { Some(guest) } else { None }
    }

    pub fn computer(&self) -> Option<Level> {
        if let EntrantKind::Computer(level) = self.who { Some(level) } else { None }
    }

    /// `None` if the name is to be generated.
    pub fn given_name(&self, policy: Policy) -> Option<Name> {
        self.name.clone().filter(|_| self.guest().is_none() || !policy.generated_names)
    }

    pub fn is_listed(&self) -> bool {
        !matches!(self.entry, EntryStatus::Withdrawn | EntryStatus::Removed)
    }

    pub fn is_absent(&self) -> bool {
        self.entry != EntryStatus::Active || (self.guest().is_some() && !self.is_present)
    }

    pub fn set_entry(&mut self, entry: EntryStatus, now: PlayTime) {
        self.change(now, |entrant| entrant.entry = entry);
    }

    pub fn set_present(&mut self, is_present: bool, now: PlayTime) {
        self.change(now, |entrant| entrant.is_present = is_present);
        if is_present && self.entry == EntryStatus::MissedGame {
            self.entry = EntryStatus::Paused;
        }
    }

    pub fn availability(&self, now: PlayTime) -> Availability {
        match self.entry {
            _ if self.seat.is_some() => Availability::Playing,
            EntryStatus::MissedGame => Availability::Absent { awaited_until: self.since },
            _ if self.is_absent() => Availability::Absent { awaited_until: self.since + TIME_TO_RETURN },
            // An outage can set play time back to before the rest began, and has then been rest enough.
            _ if (self.since..self.rests_until).contains(&now) => {
                Availability::Resting { until: self.rests_until }
            }
            _ => Availability::Free { since: self.since },
        }
    }

    fn change(&mut self, now: PlayTime, change: impl FnOnce(&mut Self)) {
        let was_absent = self.is_absent();
        change(self);
        if self.is_absent() != was_absent {
            self.since = now;
        }
    }
}
