//! The one function that changes a tournament. It takes all that has happened since the last change.

use rand::Rng;

use super::{
    commands::TournamentCommand,
    context::Context,
    entrant::{Presence, Sign},
    results::Report,
    settings::Settings,
    state::{HostedTournament, Stage},
};
use crate::{
    error::Result,
    guest::GuestId,
    hosted::HostedGame,
    time::{PlayTime, Time},
};

#[derive(Clone, Default)]
pub struct Agenda {
    pub reports: Vec<Report>,
    /// By the entrant's number, in order of arrival.
    pub signs: Vec<(u32, Sign)>,
    pub commands: Vec<(GuestId, TournamentCommand)>,
}

/// What an agenda leads to. It counts only once the store has committed all of it.
pub struct Proceedings {
    /// Its revision is the same as before if nothing has changed.
    pub tournament: HostedTournament,
    pub new_games: Vec<HostedGame>,
    /// The tournament with which this one is run again.
    pub successor: Option<HostedTournament>,
    /// One for each command. A refused command has changed nothing.
    pub verdicts: Vec<Result<()>>,
}

impl HostedTournament {
    pub fn apply(&self, agenda: &Agenda, context: Context, rng: &mut impl Rng) -> Proceedings {
        let mut next = self.clone();
        next.count(&agenda.reports, context);
        next.note_signs(&agenda.signs, context);
        next.close_if_time_is_up(context);
        let verdicts =
            agenda.commands.iter().map(|(guest, command)| next.obey(*guest, command, context, rng));
        let verdicts = verdicts.collect();
        let (new_games, pairing_due_at) = next.pair(context, rng);
        next.finish_if_all_is_counted(context);
        next.due_at = next.next_event().into_iter().chain(pairing_due_at).min();

        if next != *self {
            let looks = |tournament: &Self| tournament.view(context.policy, context.now);
            next.version +=
                u32::from(looks(&next) != looks(self) || !new_games.is_empty() || next.is_deleted());
            next.revision += 1;
        }
        let successor =
            next.next.filter(|_| next.next != self.next).and_then(|id| next.successor(id, context));
        Proceedings { tournament: next, new_games, successor, verdicts }
    }

    /// Skips to where the host's `Delete` ends, for a caller who deletes the games too. A server that is
    /// running finds it due, and so tells its followers.
    pub fn erase(&self, now: Time) -> Proceedings {
        let tournament = Self {
            revision: self.revision + 1,
            version: self.version + 1,
            host: None,
            settings: Settings { name: None, ..self.settings },
            stage: Stage::Finished { at: now },
            entrants: Vec::new(),
            due_at: Some(PlayTime::AT_ONCE),
            ..*self
        };
        Proceedings { tournament, new_games: Vec::new(), successor: None, verdicts: Vec::new() }
    }

    fn note_signs(&mut self, signs: &[(u32, Sign)], context: Context) {
        if !self.is_open() {
            return;
        }
        let now = context.now.play_time();
        for entrant in &mut self.entrants {
            if entrant.here_until().is_some_and(|until| until <= now) {
                entrant.set_presence(Presence::Silent, now);
            }
        }
        for &(number, sign) in signs {
            if let Some(entrant) = self.entrant_mut(number) {
                entrant.set_presence(if sign == Sign::Here { context.here() } else { Presence::HungUp }, now);
            }
        }
    }

    fn close_if_time_is_up(&mut self, Context { now, .. }: Context) {
        if let Stage::Playing { ends_at: Some(end) } = self.stage
            && end <= now.play_time()
        {
            self.stage = Stage::Closing { at: now.time_of(end) };
        }
    }

    fn finish_if_all_is_counted(&mut self, context: Context) {
        match self.stage {
            _ if self.entrants.iter().any(|entrant| entrant.seat.is_some()) => {}
            Stage::Closing { at } => self.stage = Stage::Finished { at },
            Stage::Playing { .. } if self.has_paired_all() => {
                self.stage = Stage::Finished { at: context.now.time };
            }
            _ => {}
        }
        if self.is_finished() && self.is_deleted() {
            self.entrants.clear();
        }
    }

    /// The next moment that needs attention, apart from the pairing's.
    fn next_event(&self) -> Option<PlayTime> {
        let first_lapse = self.listed().filter_map(|entrant| entrant.here_until()).min();
        match self.stage {
            // Games are still to be stopped or deleted, and if this node dies another must see to it.
            _ if self.is_deleted() || !self.games_to_stop().is_empty() => Some(PlayTime::AT_ONCE),
            Stage::Waiting => first_lapse,
            Stage::Playing { ends_at } => first_lapse.into_iter().chain(ends_at).min(),
            Stage::Closing { .. } | Stage::Finished { .. } => None,
        }
    }
}
