//! The one function that changes a tournament. It takes all that has happened since the last change.

use std::{collections::HashMap, time::Duration};

use rand::Rng;

use super::{
    commands::TournamentCommand,
    context::EventContext,
    entrant::ClientKind,
    names::NameInGames,
    report::GameReport,
    state::{HostedTournament, TournamentStage, Wait},
};
use crate::{
    error::Result,
    game::HostedGame,
    id::{GuestId, Id},
    time::{PlayTime, Time},
    tournament::settings::Settings,
};

/// How long the games under way at an arena's end may go on.
pub(super) const OVERTIME: Duration = Duration::from_mins(1);

#[derive(Clone, Default)]
pub struct TournamentEvents {
    pub reports: Vec<GameReport>,
    /// Everyone who is present.
    pub present: HashMap<GuestId, ClientKind>,
    /// The names that have been written into games.
    pub written_names: Vec<NameInGames>,
    /// The first later run that is not deleted.
    pub next_run: Option<Id>,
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
        let mut next = Self { next: events.next_run, ..self.clone() };
        next.count(&events.reports, context);
        events.written_names.iter().for_each(|written| next.note_written(written, context.policy));
        next.end_if_time_is_up(context);
        let results =
            events.commands.iter().map(|(guest, command)| next.apply_command(*guest, command, context, rng));
        let results = results.collect();
        next.set_presence(&events.present, context);
        let mut new_games = next.forfeit_for_the_removed(context, rng);
        let (paired, pairing_due_at) = next.pair(context, rng);
        new_games.extend(paired);
        new_games.extend(next.wait_for_the_absent(context, rng));
        // The wait may have left someone with no other game.
        new_games.extend(next.forfeit_for_the_removed(context, rng));
        next.finish_if_all_is_counted(context);
        next.due_at = next.next_event(context).into_iter().chain(pairing_due_at).min();

        if next != *self {
            let view = |tournament: &Self| tournament.view(context.policy, context.now);
            next.version +=
                u32::from(view(&next) != view(self) || !new_games.is_empty() || next.is_deleted());
            next.revision += 1;
        }
        let successor =
            next.next.filter(|_| next.next != events.next_run).and_then(|id| next.successor(id, context));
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
            wait: None,
            stage: TournamentStage::Finished { at: now },
            entrants: Vec::new(),
            due_at: Some(PlayTime::ZERO),
            ..*self
        };
        AppliedEvents { tournament, new_games: Vec::new(), successor: None, results: Vec::new() }
    }

    fn set_presence(&mut self, present: &HashMap<GuestId, ClientKind>, context: EventContext) {
        if !self.is_live() {
            return;
        }
        for entrant in &mut self.entrants {
            let guest = entrant.guest().filter(|_| entrant.is_listed());
            entrant
                .set_presence(guest.and_then(|guest| present.get(&guest).copied()), context.now.play_time());
        }
    }

    fn end_if_time_is_up(&mut self, context: EventContext) {
        let now = context.now.play_time();
        if let TournamentStage::Playing { ends_at: Some(ended_at) } = self.stage
            && ended_at <= now
        {
            self.stage = TournamentStage::Overtime { ended_at };
        }
        if let TournamentStage::Overtime { ended_at } = self.stage
            && ended_at + OVERTIME <= now
        {
            self.close(context);
        }
    }

    fn finish_if_all_is_counted(&mut self, context: EventContext) {
        match self.stage {
            _ if self.entrants.iter().any(|entrant| entrant.seat.is_some()) => {}
            TournamentStage::Overtime { ended_at } => {
                self.stage = TournamentStage::Finished { at: context.now.time_of(ended_at) };
            }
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
    fn next_event(&self, context: EventContext) -> Option<PlayTime> {
        let has_work = self.is_deleted()
            || !self.games_to_stop().is_empty()
            || !self.stale_names(context.policy).is_empty();
        match self.stage {
            // Games are still to be stopped, renamed or deleted, and if this node dies another must see to it.
            _ if has_work => Some(PlayTime::ZERO),
            TournamentStage::Playing { ends_at } => ends_at.or(self.wait.and_then(Wait::until)),
            TournamentStage::Overtime { ended_at } => Some(ended_at + OVERTIME),
            TournamentStage::Waiting | TournamentStage::Closing { .. } | TournamentStage::Finished { .. } => {
                None
            }
        }
    }
}
