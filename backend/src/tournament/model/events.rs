//! The one function that changes a tournament. It takes all that has happened since the last change.

use std::collections::HashMap;

use rand::Rng;

use super::{
    commands::TournamentCommand,
    context::EventContext,
    entrant::EntrantRecord,
    results::GameReport,
    state::{HostedTournament, TournamentStage},
};
use crate::{
    error::Result,
    game::HostedGame,
    id::GuestId,
    time::{PlayTime, Time},
    tournament::settings::Settings,
};

#[derive(Clone, Default)]
pub struct TournamentEvents {
    pub reports: Vec<GameReport>,
    /// Everyone who is present, and until when.
    pub present: HashMap<GuestId, PlayTime>,
    pub commands: Vec<(GuestId, TournamentCommand)>,
}

/// What a batch of events leads to. It counts only once the store has committed all of it.
pub struct AppliedEvents {
    /// Its revision is the same as before if nothing has changed.
    pub tournament: HostedTournament,
    pub new_games: Vec<HostedGame>,
    /// The tournament with which this one is run again.
    pub successor: Option<HostedTournament>,
    /// One for each command. A refused command has changed nothing.
    pub results: Vec<Result<()>>,
}

impl HostedTournament {
    pub fn apply(
        &self,
        events: &TournamentEvents,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> AppliedEvents {
        let mut next = self.clone();
        next.count(&events.reports, context);
        next.close_if_time_is_up(context);
        let results =
            events.commands.iter().map(|(guest, command)| next.apply_command(*guest, command, context, rng));
        let results = results.collect();
        let first_lapse = next.set_presence(&events.present, context);
        let (new_games, pairing_due_at) = next.pair(context, rng);
        next.finish_if_all_is_counted(context);
        next.due_at = next.next_event(first_lapse).into_iter().chain(pairing_due_at).min();

        if next != *self {
            let view = |tournament: &Self| tournament.view(context.policy, context.now);
            next.version +=
                u32::from(view(&next) != view(self) || !new_games.is_empty() || next.is_deleted());
            next.revision += 1;
        }
        let successor =
            next.next.filter(|_| next.next != self.next).and_then(|id| next.successor(id, context));
        AppliedEvents { tournament: next, new_games, successor, results }
    }

    /// Skips to where the host's `Delete` ends, for a caller who deletes the games too. A server that is running
    /// finds it due, and so notifies its subscribers.
    pub fn erase(&self, now: Time) -> AppliedEvents {
        let tournament = Self {
            revision: self.revision + 1,
            version: self.version + 1,
            host: None,
            settings: Settings { name: None, ..self.settings },
            stage: TournamentStage::Finished { at: now },
            entrants: Vec::new(),
            due_at: Some(PlayTime::ZERO),
            ..*self
        };
        AppliedEvents { tournament, new_games: Vec::new(), successor: None, results: Vec::new() }
    }

    /// Returns when the first of the entrants who are present would cease to be.
    fn set_presence(
        &mut self,
        present: &HashMap<GuestId, PlayTime>,
        context: EventContext,
    ) -> Option<PlayTime> {
        if !self.is_open() {
            return None;
        }
        let until =
            |entrant: &EntrantRecord| present.get(&entrant.guest().filter(|_| entrant.is_listed())?).copied();
        for entrant in &mut self.entrants {
            entrant.set_present(until(entrant).is_some(), context.now.play_time());
        }
        self.entrants.iter().filter_map(until).min()
    }

    fn close_if_time_is_up(&mut self, EventContext { now, .. }: EventContext) {
        if let TournamentStage::Playing { ends_at: Some(end) } = self.stage
            && end <= now.play_time()
        {
            self.stage = TournamentStage::Closing { at: now.time_of(end) };
        }
    }

    fn finish_if_all_is_counted(&mut self, context: EventContext) {
        match self.stage {
            _ if self.entrants.iter().any(|entrant| entrant.seat.is_some()) => {}
            TournamentStage::Closing { at } => self.stage = TournamentStage::Finished { at },
            TournamentStage::Playing { .. } if self.has_paired_all() => {
                self.stage = TournamentStage::Finished { at: context.now.time };
            }
            _ => {}
        }
        if self.is_finished() && self.is_deleted() {
            self.entrants.clear();
        }
    }

    /// The next moment that needs attention, apart from the pairing's.
    fn next_event(&self, first_lapse: Option<PlayTime>) -> Option<PlayTime> {
        match self.stage {
            // Games are still to be stopped or deleted, and if this node dies another must see to it.
            _ if self.is_deleted() || !self.games_to_stop().is_empty() => Some(PlayTime::ZERO),
            TournamentStage::Waiting => first_lapse,
            TournamentStage::Playing { ends_at } => first_lapse.into_iter().chain(ends_at).min(),
            TournamentStage::Closing { .. } | TournamentStage::Finished { .. } => None,
        }
    }
}
