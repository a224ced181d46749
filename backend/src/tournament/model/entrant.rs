//! One entrant: who they are, whether they are there, and how they have done.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Level, Name, Player, mistakes::MistakeCounts};

use super::score::EntrantScore;
use crate::{
    game::Policy,
    id::{GuestId, Id},
    time::PlayTime,
    tournament::pairing::{Availability, PairingHistory},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntrantRecord {
    /// One more than their index in the tournament's list.
    pub(in crate::tournament) number: u32,
    pub(super) who: EntrantKind,
    /// For a pupil of the tournament's class, the number that their generated name follows from.
    pub(super) name_number: Option<u32>,
    /// `None` for a generated one.
    pub(super) name: Option<Name>,
    /// Whether the host has chosen the name, so that the entrant cannot change it.
    pub(super) is_name_fixed: bool,
    /// Whether their games may still show an earlier name.
    pub(super) has_stale_name: bool,
    pub(super) entry: EntryStatus,
    /// Whether the host has removed them, from this run or another.
    pub(super) is_banned: bool,
    /// A hash of the name that they typed, which outlasts a change by the host. If they are banned, so is it.
    pub(super) typed_name: Option<u32>,
    /// As of the last change. The computer is never present, and has no need to be.
    pub(super) presence: Option<ClientKind>,
    /// When they last became free or absent.
    pub(super) since: PlayTime,
    /// Until then they look at their last result.
    pub(super) rests_until: PlayTime,
    pub(super) seat: Option<CurrentGame>,
    pub(super) tally: EntrantScore,
    pub(super) history: PairingHistory,
}

/// A person's page reports that they are looking. A program is present as long as it makes requests.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientKind {
    Person,
    Program,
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

impl EntrantRecord {
    pub(super) fn new(number: u32, who: EntrantKind, now: PlayTime) -> Self {
        Self {
            number,
            who,
            name_number: None,
            name: None,
            is_name_fixed: false,
            has_stale_name: false,
            entry: EntryStatus::Active,
            is_banned: false,
            typed_name: None,
            presence: None,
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

    /// What a pupil's results add to their class's table: wins, draws and losses, and their mistakes.
    pub fn class_score(&self) -> Option<([u32; 3], MistakeCounts)> {
        let tally = if self.is_listed() { self.tally } else { EntrantScore::default() };
        self.name_number.map(|_| ([tally.wins, tally.draws, tally.losses], tally.mistake_kinds))
    }

    pub fn is_listed(&self) -> bool {
        !matches!(self.entry, EntryStatus::Withdrawn | EntryStatus::Removed)
    }

    pub fn is_absent(&self) -> bool {
        self.entry != EntryStatus::Active || (self.guest().is_some() && self.presence.is_none())
    }

    pub(super) fn set_entry(&mut self, entry: EntryStatus, now: PlayTime) {
        self.change(now, |entrant| entrant.entry = entry);
    }

    pub(super) fn set_presence(&mut self, presence: Option<ClientKind>, now: PlayTime) {
        self.change(now, |entrant| entrant.presence = presence);
    }

    pub(super) fn availability(&self, now: PlayTime) -> Availability {
        if self.seat.is_some() {
            Availability::Playing
        } else if self.is_absent() {
            Availability::Absent
        } else if (self.since..self.rests_until).contains(&now) {
            // An outage can set play time back to before the rest began, and has then been rest enough.
            Availability::Resting { until: self.rests_until }
        } else {
            Availability::Free { since: self.since }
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
