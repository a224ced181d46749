//! The state of a hosted tournament.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::protocol::{ErrorCode, tournament::TieBreak};

use super::entrant::{ClientKind, EntrantRecord};
use crate::{
    error::{Error, Result},
    id::{GuestId, Id},
    time::{Moment, PlayTime, Time},
    tournament::settings::Settings,
};

const UNPLAYED_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Its JSON is what the database keeps, so a change to these fields needs a step in `tournament/sql/document.rs`.
/// Each entrant has a row of their own.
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
    /// What generated names follow from. A tournament that is run again keeps it, so all its runs share it.
    pub(super) name_seed: Id,
    pub(super) stage: TournamentStage,
    /// Everyone who has ever entered, in order of arrival.
    #[serde(default, skip_serializing)]
    pub(super) entrants: Vec<EntrantRecord>,
    pub(super) entries_closed: bool,
    pub(super) wait: Option<Wait>,
    /// As far as the host has prolonged a wait. It outlasts that wait, which anyone's return or absence may end.
    pub(super) no_forfeits_before: PlayTime,
    pub(super) tie_break: TieBreak,
    pub(super) games_paired: u32,
    pub(super) games_counted: u32,
    /// The first later run that is not deleted.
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
    /// An arena's time is up, and the games under way may finish.
    Overtime {
        ended_at: PlayTime,
    },
    /// The games under way are being stopped and counted. After that no result changes.
    Closing {
        at: Time,
    },
    Finished {
        at: Time,
    },
}

/// A round robin's wait for absent entrants, who forfeit at its end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wait {
    /// Nobody is there, so the network may have failed, and no time runs.
    Unattended,
    Running {
        since: PlayTime,
        until: PlayTime,
    },
    EndedByHost,
}

impl Wait {
    pub fn until(self) -> Option<PlayTime> {
        match self {
            Self::Unattended => None,
            Self::Running { until, .. } => Some(until),
            Self::EndedByHost => Some(PlayTime::ZERO),
        }
    }
}

pub(super) fn no_such_entrant() -> Error {
    Error::new(ErrorCode::NotFound, "this tournament has no entrant with that number")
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
            entries_closed: false,
            wait: None,
            no_forfeits_before: PlayTime::ZERO,
            tie_break: TieBreak::MistakeRate,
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

    pub fn created_at(&self) -> Time {
        self.created_at
    }

    pub fn name_seed(&self) -> Id {
        self.name_seed
    }

    pub fn entrants(&self) -> &[EntrantRecord] {
        &self.entrants
    }

    /// Adds the entrants that were stored apart. Gives `None` if one is missing.
    pub fn with_entrants(mut self, entrants: Vec<EntrantRecord>) -> Option<Self> {
        self.entrants.extend(entrants);
        self.entrants.iter().zip(1..).all(|(entrant, number)| entrant.number == number).then_some(self)
    }

    pub fn listed_count(&self) -> usize {
        self.listed().count()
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
        let has_no_games =
            self.games_paired == 0 && (self.stage == TournamentStage::Waiting || self.is_finished());
        has_no_games.then(|| self.created_at + UNPLAYED_LIFETIME)
    }

    /// When it finished, or else when someone last came, went or ended a game. Downtime since then is added.
    pub fn last_active_at(&self, now: Moment) -> Time {
        match self.stage {
            TournamentStage::Closing { at } | TournamentStage::Finished { at } => at,
            _ => self
                .entrants
                .iter()
                .map(|entrant| now.time_of(entrant.since))
                .fold(self.created_at, Time::max),
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.host.is_none()
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, TournamentStage::Finished { .. })
    }

    /// Whether games may yet be played, whether or not it has started.
    pub(super) fn is_live(&self) -> bool {
        !matches!(self.stage, TournamentStage::Closing { .. } | TournamentStage::Finished { .. })
    }

    /// Whether games may yet begin.
    pub(super) fn has_games_to_come(&self) -> bool {
        matches!(self.stage, TournamentStage::Waiting | TournamentStage::Playing { .. })
    }

    pub(super) fn require_games_to_come(&self) -> Result<()> {
        if !self.has_games_to_come() {
            let detail = "this tournament has finished, or is playing its last games";
            return Err(Error::new(ErrorCode::TournamentOver, detail));
        }
        Ok(())
    }

    /// The number of each guest who has ever entered.
    pub fn numbers(&self) -> impl Iterator<Item = (GuestId, u32)> {
        self.entrants.iter().filter_map(|entrant| Some((entrant.guest()?, entrant.number)))
    }

    /// Whether the tournament takes this entrant to be present. `None` if that makes no difference to it.
    pub fn is_present(&self, number: u32) -> Option<bool> {
        self.entrant(number)
            .filter(|entrant| self.is_live() && entrant.is_listed())
            .map(|entrant| entrant.presence.is_some())
    }

    /// The guests whom it takes to be present, while that matters.
    pub fn present_guests(&self) -> impl Iterator<Item = (GuestId, ClientKind)> {
        self.listed().filter(|_| self.is_live()).filter_map(|entrant| entrant.guest().zip(entrant.presence))
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &EntrantRecord> + Clone {
        self.entrants.iter().filter(|entrant| entrant.is_listed())
    }

    pub(super) fn entrant(&self, number: u32) -> Option<&EntrantRecord> {
        self.entrants.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn entrant_of(&mut self, guest: GuestId) -> Option<&mut EntrantRecord> {
        self.entrants.iter_mut().find(|entrant| entrant.guest() == Some(guest))
    }

    pub(super) fn entrant_mut(&mut self, number: u32) -> Option<&mut EntrantRecord> {
        self.entrants.get_mut((number as usize).checked_sub(1)?)
    }
}
