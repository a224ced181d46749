//! What entrants and the host may ask of a tournament. Each command but `EnterComputer` is safe to send twice.

use std::time::Duration;

use rand::Rng;
use tictactoe_shared::{Level, Name, protocol::ErrorCode};

use super::{
    context::EventContext,
    entrant::{EntrantKind, EntrantRecord, EntryStatus},
    entries::Ban,
    state::{HostedTournament, TournamentStage, no_such_tournament},
};
use crate::{
    error::{Error, Result},
    id::{GuestId, Id},
    tournament::settings::Schedule,
};

#[derive(Clone, Debug)]
pub enum TournamentCommand {
    Join(Option<Name>),
    /// With the number that their generated name follows from in the class.
    JoinAsPupil(u32),
    Leave,
    /// Takes out whatever the guest has typed. They leave for good, and a tournament that they host finishes.
    Forget,
    Start,
    Finish,
    EnterComputer(Level),
    SetEntries {
        are_open: bool,
    },
    /// With no name, the entrant gets a generated one.
    Rename(u32, Option<Name>),
    Remove(u32),
    /// Follows a removal from another run.
    Ban(Ban),
    ProlongWait,
    EndWait,
    RunAgain,
    Delete,
}

impl HostedTournament {
    pub(super) fn apply_command(
        &mut self,
        guest: GuestId,
        command: &TournamentCommand,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> Result<()> {
        let (host, now) = (self.host.ok_or_else(no_such_tournament)?, context.now.play_time());
        match *command {
            TournamentCommand::Join(_) if self.settings.class.is_some() && guest != host => {
                return Err(Error::new(
                    ErrorCode::NotAPupil,
                    "only its class's pupils may enter this tournament",
                ));
            }
            TournamentCommand::Join(ref name) => self.join(guest, name.as_ref(), context)?,
            TournamentCommand::JoinAsPupil(number) => {
                self.join(guest, None, context)?;
                if let Some(entrant) = self.entrant_of(guest) {
                    entrant.name_number = Some(number);
                }
            }
            TournamentCommand::Leave => self.leave(guest, now),
            TournamentCommand::Forget => self.forget(guest, context),
            _ if guest != host => {
                return Err(Error::new(ErrorCode::NotTheHost, "only the tournament's host may do this"));
            }
            TournamentCommand::Start => self.start(context)?,
            TournamentCommand::Finish => self.close(context),
            TournamentCommand::EnterComputer(level) => self.enter_computer(level, context)?,
            TournamentCommand::SetEntries { are_open } => self.entries_closed = !are_open,
            TournamentCommand::Rename(number, ref name) => {
                self.rename(number, name.as_ref(), context.policy)?
            }
            TournamentCommand::Remove(number) => self.remove(number)?,
            TournamentCommand::Ban(ban) => self.ban(ban, now),
            TournamentCommand::ProlongWait => self.prolong_wait(now),
            TournamentCommand::EndWait => self.end_wait(),
            TournamentCommand::RunAgain => self.run_again(rng)?,
            TournamentCommand::Delete => self.delete(context),
        }
        Ok(())
    }

    /// Final standings stay as they are, with a generated name in the guest's row.
    fn forget(&mut self, guest: GuestId, context: EventContext) {
        let is_live = self.is_live();
        if let Some(entrant) = self.entrant_of(guest) {
            (entrant.who, entrant.name, entrant.name_number) = (EntrantKind::Forgotten, None, None);
            entrant.typed_name.take_if(|_| !entrant.is_banned);
            if is_live {
                entrant.entry = EntryStatus::Removed;
            }
        }
        if self.host == Some(guest) {
            self.close(context);
            self.settings.name = None;
        }
    }

    fn start(&mut self, context: EventContext) -> Result<()> {
        self.require_games_to_come()?;
        if self.stage != TournamentStage::Waiting {
            return Ok(());
        }
        let now = context.now.play_time();
        let ends_at = match self.settings.schedule {
            Schedule::Arena { minutes } => Some(now + Duration::from_mins(minutes.into())),
            Schedule::RoundRobin { .. } if self.listed_count() < 2 => {
                return Err(Error::new(ErrorCode::TooEarly, "a round robin needs two entrants"));
            }
            Schedule::RoundRobin { .. } => None,
        };
        self.stage = TournamentStage::Playing { ends_at };
        self.entrants.iter_mut().for_each(|entrant| entrant.since = now);
        Ok(())
    }

    pub(super) fn close(&mut self, EventContext { now, .. }: EventContext) {
        match self.stage {
            TournamentStage::Overtime { ended_at } => {
                self.stage = TournamentStage::Closing { at: now.time_of(ended_at) }
            }
            _ if self.is_live() => self.stage = TournamentStage::Closing { at: now.time },
            _ => {}
        }
    }

    fn run_again(&mut self, rng: &mut impl Rng) -> Result<()> {
        if !self.is_finished() {
            return Err(Error::new(ErrorCode::NotFinished, "this tournament is not finished yet"));
        }
        self.next.get_or_insert_with(|| Id::draw(rng));
        Ok(())
    }

    fn delete(&mut self, context: EventContext) {
        self.close(context);
        (self.host, self.settings.name) = (None, None);
    }

    /// The same people under the same numbers and names. Each is away until they show up.
    pub(super) fn successor(&self, id: Id, context: EventContext) -> Option<Self> {
        let reset = |entrant: &EntrantRecord| EntrantRecord {
            name: entrant.given_name(context.policy),
            name_number: entrant.name_number,
            is_name_fixed: entrant.is_name_fixed,
            is_banned: entrant.is_banned,
            typed_name: entrant.typed_name,
            entry: match entrant.who {
                EntrantKind::Forgotten => EntryStatus::Removed,
                _ if entrant.is_banned => EntryStatus::Removed,
                _ if entrant.is_listed() => EntryStatus::Active,
                _ => entrant.entry,
            },
            ..EntrantRecord::new(entrant.number, entrant.who, context.now.play_time())
        };
        Some(Self {
            name_seed: self.name_seed,
            entrants: self.entrants.iter().map(reset).collect(),
            entries_closed: self.entries_closed,
            ..Self::new(id, self.host?, self.settings.clone(), context.now.time)
        })
    }
}
