//! A hold on one tournament, through which it is read and changed.

use std::sync::Arc;

use tokio::sync::{
    mpsc::{self, UnboundedSender},
    oneshot,
};

use super::{
    bulletin::Bulletin,
    clerk::{Clerk, Errand, Reply},
    office::Office,
};
use crate::{
    broadcast::Channel,
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    tournament::{Sign, TournamentCommand, no_such_tournament},
};

#[derive(Clone)]
pub struct Desk {
    pub(super) channel: Channel<Bulletin>,
    pub(super) office: Arc<Office>,
    errands: UnboundedSender<Errand>,
}

impl Desk {
    /// Starts a clerk, who works until this desk and its clones are dropped.
    pub(super) fn open(id: Id, channel: Channel<Bulletin>, office: Arc<Office>) -> Self {
        let (errands, inbox) = mpsc::unbounded_channel();
        tokio::spawn(Clerk { id, channel: channel.clone(), office: office.clone() }.run(inbox));
        Self { channel, office, errands }
    }

    /// Fails once the tournament is deleted.
    pub fn latest(&self) -> Result<Arc<Bulletin>> {
        Some(self.channel.latest())
            .filter(|latest| !latest.tournament.is_deleted() && !self.channel.is_deleted())
            .ok_or_else(no_such_tournament)
    }

    pub async fn send(&self, guest: GuestId, command: TournamentCommand) -> Result<()> {
        self.ask(|reply| Errand::Command(guest, command, reply)).await
    }

    /// Counts the guest as there, if they are an entrant. Most calls find that they already do for long enough.
    pub fn note_presence(&self, guest: Option<GuestId>) {
        let (latest, patience) = (self.channel.latest(), self.office.timeouts.entrant_patience);
        let horizon = self.office.hall.now().play_time() + patience * 2 / 3;
        if let Some(number) =
            latest.number_of(guest).filter(|&number| !latest.tournament.is_sure_of(number, horizon))
        {
            self.hand_in(Errand::Sign(number, Sign::Here));
        }
    }

    /// Any other connection of theirs hears of this, and notes them as there again.
    pub(super) fn note_hang_up(&self, guest: Option<GuestId>) {
        if let Some(number) = self.channel.latest().number_of(guest) {
            self.hand_in(Errand::Sign(number, Sign::HungUp));
        }
    }

    /// Returns once the tournament counts every game that ended before this call.
    pub(super) async fn catch_up(&self) -> Result<()> {
        self.ask(|reply| Errand::CatchUp(Some(reply))).await
    }

    pub(super) fn catch_up_soon(&self) {
        self.hand_in(Errand::CatchUp(None));
    }

    pub(super) fn has_clones(&self) -> bool {
        self.errands.strong_count() > 1
    }

    async fn ask(&self, errand: impl FnOnce(Reply) -> Errand) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        self.hand_in(errand(reply));
        answer.await.map_err(Error::internal)?
    }

    fn hand_in(&self, errand: Errand) {
        // This cannot fail, since the clerk outlives every desk.
        let _ = self.errands.send(errand);
    }
}
