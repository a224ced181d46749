//! Who gets in, who leaves, and whom the host keeps out.

use tictactoe_shared::{
    Level, Name,
    protocol::{ErrorCode, tournament::MAX_COMPUTERS},
};

use super::{
    context::EventContext,
    entrant::{EntrantKind, EntrantRecord, EntryStatus},
    state::{HostedTournament, TournamentStage, no_such_entrant},
};
use crate::{
    error::{Error, Result},
    id::GuestId,
    time::PlayTime,
    tournament::settings::Schedule,
};

/// This counts those who have left or been removed too. Each has a generated name of their own.
const MAX_EVER_ENTERED: usize = 2_000;

/// Keeps a guest, and the name that they typed, out of every run of a tournament.
#[derive(Clone, Copy, Debug)]
pub struct Ban {
    pub guest: GuestId,
    name: Option<u32>,
}

impl HostedTournament {
    pub(super) fn join(&mut self, guest: GuestId, name: Option<&Name>, context: EventContext) -> Result<()> {
        let now = context.now.play_time();
        let known = self.entrant_of(guest).map(|entrant| (entrant.number, entrant.entry));
        let (number, may_be_named) = match known {
            Some((_, EntryStatus::Removed)) => {
                return Err(Error::new(ErrorCode::Removed, "the host has removed you from this tournament"));
            }
            Some((number, EntryStatus::Withdrawn)) => (self.require_room_for(guest).map(|()| number)?, true),
            Some(_) if !self.has_games_to_come() => return Ok(()),
            Some((number, _)) => (number, self.stage == TournamentStage::Waiting && !self.entries_closed),
            None => {
                self.require_room_for(guest)?;
                (self.add(EntrantKind::Guest(guest), now)?, true)
            }
        };
        if let Some(name) = name.filter(|_| may_be_named) {
            self.take_typed_name(number, name, context.policy);
        }
        if let Some(entrant) = self.entrant_mut(number) {
            entrant.set_entry(EntryStatus::Active, now);
        }
        Ok(())
    }

    /// A game under way goes on.
    pub(super) fn leave(&mut self, guest: GuestId, now: PlayTime) {
        let entry = match self.stage {
            TournamentStage::Waiting => EntryStatus::Withdrawn,
            TournamentStage::Playing { .. } => EntryStatus::Paused,
            _ => return,
        };
        if let Some(entrant) = self.entrant_of(guest).filter(|entrant| entrant.entry == EntryStatus::Active) {
            entrant.set_entry(entry, now);
        }
    }

    pub(super) fn enter_computer(&mut self, level: Level, context: EventContext) -> Result<()> {
        if self.listed().filter(|entrant| entrant.computer().is_some()).count() >= MAX_COMPUTERS {
            let detail = format!("a tournament takes at most {MAX_COMPUTERS} computers");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        self.require_room()?;
        let number = self.add(EntrantKind::Computer(level), context.now.play_time())?;
        let name = self.free_name(number, &format!("Computer ({level})"), context.policy);
        self.entrant_mut(number).ok_or_else(no_such_entrant)?.name = name;
        Ok(())
    }

    pub(super) fn remove(&mut self, number: u32) -> Result<()> {
        let name = self.hash_of_typed_name(number);
        let entrant = self.entrant_mut(number).ok_or_else(no_such_entrant)?;
        entrant.has_stale_name = entrant.history.games > 0;
        (entrant.entry, entrant.is_banned) = (EntryStatus::Removed, true);
        entrant.typed_name = name;
        if entrant.computer().is_none() {
            entrant.name = None;
        }
        Ok(())
    }

    /// What removing this entrant means for the other runs. `None` unless it is a guest.
    pub fn ban_of(&self, number: u32) -> Option<Ban> {
        let entrant = self.entrant(number)?;
        Some(Ban { guest: entrant.guest()?, name: self.hash_of_typed_name(number) })
    }

    /// Final standings stay as they are, with a generated name in the guest's row.
    pub(super) fn ban(&mut self, Ban { guest, name }: Ban, now: PlayTime) {
        let (is_live, known) = (self.is_live(), self.entrant_of(guest).map(|entrant| entrant.number));
        let Some(number) = known.or_else(|| self.add(EntrantKind::Guest(guest), now).ok()) else { return };
        let name = name.or(self.hash_of_typed_name(number));
        let Some(entrant) = self.entrant_mut(number).filter(|entrant| !entrant.is_banned) else { return };
        (entrant.is_banned, entrant.typed_name, entrant.name) = (true, name, None);
        entrant.has_stale_name = entrant.history.games > 0;
        if is_live || known.is_none() {
            entrant.entry = EntryStatus::Removed;
        }
    }

    /// Returns the new entrant's number.
    fn add(&mut self, who: EntrantKind, now: PlayTime) -> Result<u32> {
        if self.entrants.len() >= MAX_EVER_ENTERED {
            let detail = format!("{MAX_EVER_ENTERED} have entered this tournament, with those who are gone");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        let number = self.entrants.len() as u32 + 1;
        self.entrants.push(EntrantRecord::new(number, who, now));
        Ok(number)
    }

    fn require_room_for(&self, guest: GuestId) -> Result<()> {
        self.require_room()?;
        if self.entries_closed && self.host != Some(guest) {
            let detail = "the host has closed this tournament's entries; you may watch";
            return Err(Error::new(ErrorCode::EntriesClosed, detail));
        }
        Ok(())
    }

    fn require_room(&self) -> Result<()> {
        self.require_games_to_come()?;
        if self.stage != TournamentStage::Waiting
            && matches!(self.settings.schedule, Schedule::RoundRobin { .. })
        {
            let detail = "this round robin has started, so nobody else can join; you may watch";
            return Err(Error::new(ErrorCode::AlreadyStarted, detail));
        }
        let max = self.settings.max_entrants();
        if self.listed_count() >= max {
            let detail = format!("this tournament takes at most {max} entrants; you may watch");
            return Err(Error::new(ErrorCode::TournamentFull, detail));
        }
        Ok(())
    }
}
