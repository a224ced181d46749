//! The state of a hosted tournament.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Name, protocol::ErrorCode};

use super::entrant::EntrantRecord;
use crate::{
    error::Error,
    game::{Policy, generated_entrant_name},
    id::{GuestId, Id},
    time::{Moment, PlayTime, Time},
    tournament::settings::Settings,
};

const UNPLAYED_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Its JSON is what the database keeps, so a change to these fields needs a step in `tournament/sql/document.rs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedTournament {
    pub(super) id: Id,
    /// Grows with every stored change.
    pub(super) revision: u32,
    /// Grows with every change that clients can see.
    pub(super) version: u32,
    /// `None` once it is deleted.
    pub(super) host: Option<GuestId>,
    pub(super) settings: Settings,
    /// What generated names follow from. A tournament that is run again keeps it.
    pub(super) name_seed: Id,
    pub(super) stage: TournamentStage,
    /// Everyone who has ever entered, in order of arrival.
    pub(super) entrants: Vec<EntrantRecord>,
    pub(super) games_paired: u32,
    pub(super) games_counted: u32,
    pub(super) next: Option<Id>,
    /// When it next changes without a command, as when an arena ends.
    pub(super) due_at: Option<PlayTime>,
    pub(super) created_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TournamentStage {
    Waiting,
    /// Only an arena has an end.
    Playing {
        ends_at: Option<PlayTime>,
    },
    /// The games under way are being stopped and counted. After that no result changes.
    Closing {
        at: Time,
    },
    Finished {
        at: Time,
    },
}

pub fn no_such_tournament() -> Error {
    Error::new(ErrorCode::NotFound, "there is no tournament with this code; its host may have deleted it")
}

impl HostedTournament {
    pub fn new(id: Id, host: GuestId, settings: Settings, now: Time) -> Self {
        Self {
            id,
            revision: 1,
            version: 1,
            host: Some(host),
            settings,
            name_seed: id,
            stage: TournamentStage::Waiting,
            entrants: Vec::new(),
            games_paired: 0,
            games_counted: 0,
            next: None,
            due_at: None,
            created_at: now,
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn host(&self) -> Option<GuestId> {
        self.host
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn games_paired(&self) -> u32 {
        self.games_paired
    }

    pub fn next(&self) -> Option<Id> {
        self.next
    }

    pub fn due_at(&self) -> Option<PlayTime> {
        self.due_at
    }

    /// When a tournament that has had no game is deleted.
    pub fn expires_at(&self) -> Option<Time> {
        let is_unplayed =
            self.games_paired == 0 && (self.stage == TournamentStage::Waiting || self.is_finished());
        is_unplayed.then(|| self.created_at + UNPLAYED_LIFETIME)
    }

    /// When it finished, or else when someone last came, went or ended a game. Downtime since then is added.
    pub fn last_active_at(&self, now: Moment) -> Time {
        match self.stage {
            TournamentStage::Closing { at } | TournamentStage::Finished { at } => at,
            TournamentStage::Waiting | TournamentStage::Playing { .. } => {
                // While anyone is present, the tournament is due again within a minute.
                let is_attended = self.entrants.iter().any(|entrant| entrant.is_present);
                let changes = self
                    .entrants
                    .iter()
                    .map(|entrant| entrant.since)
                    .chain(self.due_at.filter(|_| is_attended));
                changes.map(|time| now.time_of(time)).fold(self.created_at, Time::max)
            }
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.host.is_none()
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, TournamentStage::Finished { .. })
    }

    /// Whether it has yet to be ended, whether or not it has started.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.stage, TournamentStage::Waiting | TournamentStage::Playing { .. })
    }

    /// The number of each guest who has ever entered.
    pub fn numbers(&self) -> impl Iterator<Item = (GuestId, u32)> {
        self.entrants.iter().filter_map(|entrant| Some((entrant.guest()?, entrant.number)))
    }

    /// Whether the tournament takes this entrant to be present. `None` if that makes no difference to it.
    pub fn is_present(&self, number: u32) -> Option<bool> {
        self.entrant(number)
            .filter(|entrant| self.is_open() && entrant.is_listed())
            .map(|entrant| entrant.is_present)
    }

    pub(super) fn name_of(&self, entrant: &EntrantRecord, policy: Policy) -> Name {
        entrant.given_name(policy).unwrap_or_else(|| generated_entrant_name(self.name_seed, entrant.number))
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &EntrantRecord> {
        self.entrants.iter().filter(|entrant| entrant.is_listed())
    }

    pub(super) fn entrant(&self, number: u32) -> Option<&EntrantRecord> {
        self.entrants.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn entrant_mut(&mut self, number: u32) -> Option<&mut EntrantRecord> {
        self.entrants.get_mut((number as usize).checked_sub(1)?)
    }
}
