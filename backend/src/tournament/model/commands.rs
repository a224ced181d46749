//! What entrants and the host may ask of a tournament. Each command but `EnterComputer` is safe to send twice.

use std::time::Duration;

use rand::Rng;
use tictactoe_shared::{
    Level, Name,
    protocol::{
        ErrorCode,
        tournament::{MAX_COMPUTERS, Names},
    },
};

use super::{
    context::EventContext,
    entrant::{EntrantKind, EntrantRecord, EntryStatus},
    state::{HostedTournament, TournamentStage, no_such_tournament},
};
use crate::{
    error::{Error, Result},
    id::{GuestId, Id},
    tournament::settings::Schedule,
};

/// This counts those who have left or been removed too. Each has a generated name of their own.
const MAX_EVER_ENTERED: usize = 2_000;

#[derive(Clone, Debug)]
pub enum TournamentCommand {
    Join(Option<Name>),
    Leave,
    /// Takes out whatever the guest has typed. They leave for good, and a tournament that they host finishes.
    Forget,
    Start,
    Finish,
    EnterComputer(Level),
    Remove(u32),
    /// An earlier run that has been deleted is replaced.
    RunAgain {
        deleted: Option<Id>,
    },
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
        let host = self.host.ok_or_else(no_such_tournament)?;
        match *command {
            TournamentCommand::Join(ref name) => self.join(guest, name.clone(), context)?,
            TournamentCommand::Leave => self.leave(guest, context),
            TournamentCommand::Forget => self.forget(guest, context),
            _ if guest != host => {
                return Err(Error::new(ErrorCode::NotTheHost, "only the tournament's host may do this"));
            }
            TournamentCommand::Start => self.start(context)?,
            TournamentCommand::Finish => self.close(context),
            TournamentCommand::EnterComputer(level) => self.enter_computer(level, context)?,
            TournamentCommand::Remove(number) => self.remove(number)?,
            TournamentCommand::RunAgain { deleted } => self.run_again(deleted, rng)?,
            TournamentCommand::Delete => self.delete(context),
        }
        Ok(())
    }

    fn join(&mut self, guest: GuestId, name: Option<Name>, context: EventContext) -> Result<()> {
        let known = self.entrants.iter().find(|entrant| entrant.guest() == Some(guest));
        let (number, may_be_named) = match known.map(|entrant| (entrant.number, entrant.entry)) {
            Some((_, EntryStatus::Removed)) => {
                return Err(Error::new(ErrorCode::Removed, "the host has removed you from this tournament"));
            }
            Some((number, EntryStatus::Withdrawn)) => (self.require_room().map(|()| number)?, true),
            Some(_) if !self.is_open() => return Ok(()),
            Some((number, _)) => (number, self.stage == TournamentStage::Waiting),
            None => (self.add(EntrantKind::Guest(guest), context)?, true),
        };
        let takes_names = self.settings.names == Names::Typed && !context.policy.generated_names;
        if let Some(name) = name.filter(|_| may_be_named && takes_names) {
            self.set_name(number, name.as_str(), context);
        }
        if let Some(entrant) = self.entrant_mut(number) {
            entrant.set_entry(EntryStatus::Active, context.now.play_time());
        }
        Ok(())
    }

    /// A game under way goes on.
    fn leave(&mut self, guest: GuestId, context: EventContext) {
        let entry = match self.stage {
            TournamentStage::Waiting => EntryStatus::Withdrawn,
            TournamentStage::Playing { .. } => EntryStatus::Paused,
            TournamentStage::Closing { .. } | TournamentStage::Finished { .. } => return,
        };
        let entrant = self.entrants.iter_mut().find(|entrant| entrant.guest() == Some(guest));
        if let Some(entrant) = entrant.filter(|entrant| entrant.entry == EntryStatus::Active) {
            entrant.set_entry(entry, context.now.play_time());
        }
    }

    /// Final standings stay as they are, with a generated name in the guest's row.
    fn forget(&mut self, guest: GuestId, context: EventContext) {
        let is_open = self.is_open();
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.guest() == Some(guest)) {
            (entrant.who, entrant.name) = (EntrantKind::Forgotten, None);
            if is_open {
                entrant.entry = EntryStatus::Removed;
            }
        }
        if self.host == Some(guest) {
            self.close(context);
            self.settings.name = None;
        }
    }

    fn start(&mut self, context: EventContext) -> Result<()> {
        self.require_open()?;
        if self.stage != TournamentStage::Waiting {
            return Ok(());
        }
        let now = context.now.play_time();
        let ends_at = match self.settings.schedule {
            Schedule::Arena { minutes } => Some(now + Duration::from_mins(minutes.into())),
            Schedule::RoundRobin { .. } if self.listed().count() < 2 => {
                return Err(Error::new(ErrorCode::TooEarly, "a round robin needs two entrants"));
            }
            Schedule::RoundRobin { .. } => None,
        };
        self.stage = TournamentStage::Playing { ends_at };
        self.entrants.iter_mut().for_each(|entrant| entrant.since = now);
        Ok(())
    }

    fn close(&mut self, context: EventContext) {
        if self.is_open() {
            self.stage = TournamentStage::Closing { at: context.now.time };
        }
    }

    fn enter_computer(&mut self, level: Level, context: EventContext) -> Result<()> {
        if self.listed().filter(|entrant| entrant.computer().is_some()).count() >= MAX_COMPUTERS {
            let detail = format!("a tournament takes at most {MAX_COMPUTERS} computers");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        let number = self.add(EntrantKind::Computer(level), context)?;
        self.set_name(number, &format!("Computer ({level})"), context);
        Ok(())
    }

    fn remove(&mut self, number: u32) -> Result<()> {
        let unknown = || Error::new(ErrorCode::NotFound, "this tournament has no entrant with that number");
        let entrant = self.entrant_mut(number).ok_or_else(unknown)?;
        (entrant.entry, entrant.name) = (EntryStatus::Removed, None);
        Ok(())
    }

    fn run_again(&mut self, deleted: Option<Id>, rng: &mut impl Rng) -> Result<()> {
        if !self.is_finished() {
            return Err(Error::new(ErrorCode::NotFinished, "this tournament is not finished yet"));
        }
        if self.next.is_none() || self.next == deleted {
            self.next = Some(Id::draw(rng));
        }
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
            entry: match entrant.who {
                EntrantKind::Forgotten => EntryStatus::Removed,
                _ if entrant.is_listed() => EntryStatus::Active,
                _ => entrant.entry,
            },
            ..EntrantRecord::new(entrant.number, entrant.who, context.now.play_time())
        };
        Some(Self {
            name_seed: self.name_seed,
            entrants: self.entrants.iter().map(reset).collect(),
            ..Self::new(id, self.host?, self.settings.clone(), context.now.time)
        })
    }

    /// Returns the new entrant's number.
    fn add(&mut self, who: EntrantKind, context: EventContext) -> Result<u32> {
        self.require_room()?;
        if self.entrants.len() >= MAX_EVER_ENTERED {
            let detail = format!("{MAX_EVER_ENTERED} have entered this tournament, with those who are gone");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        let number = self.entrants.len() as u32 + 1;
        self.entrants.push(EntrantRecord::new(number, who, context.now.play_time()));
        Ok(number)
    }

    /// A name that someone else has gets the entrant's number after it. If that is taken too, theirs is generated.
    fn set_name(&mut self, number: u32, wanted: &str, context: EventContext) {
        let suffix = format!(" #{number}");
        let stem: String = wanted.chars().take(Name::MAX_CHARACTERS - suffix.len()).collect();
        let others = || self.entrants.iter().filter(|other| other.number != number);
        let is_free =
            |name: &String| others().all(|other| self.name_of(other, context.policy).as_str() != name);
        let name = [wanted.to_owned(), stem + &suffix].into_iter().find(is_free);
        if let Some(entrant) = self.entrant_mut(number) {
            entrant.name = name.and_then(|name| name.try_into().ok());
        }
    }

    fn require_open(&self) -> Result<()> {
        if !self.is_open() {
            return Err(Error::new(ErrorCode::TournamentOver, "this tournament has finished"));
        }
        Ok(())
    }

    fn require_room(&self) -> Result<()> {
        self.require_open()?;
        if self.stage != TournamentStage::Waiting
            && matches!(self.settings.schedule, Schedule::RoundRobin { .. })
        {
            let detail = "this round robin has started, so nobody else can join; you may watch";
            return Err(Error::new(ErrorCode::AlreadyStarted, detail));
        }
        let max = self.settings.max_entrants();
        if self.listed().count() >= max {
            let detail = format!("this tournament takes at most {max} entrants; you may watch");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        Ok(())
    }
}
