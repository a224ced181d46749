//! A handle to one tournament's actor, through which the tournament is read and changed.

use std::sync::Arc;

use tokio::sync::{
    mpsc::{self, UnboundedSender},
    oneshot,
};

use super::{
    actor::{ActorRequest, ReplySender, TournamentActor},
    model::{PresenceEvent, TournamentCommand, no_such_tournament},
    services::TournamentServices,
    snapshot::TournamentSnapshot,
};
use crate::{
    error::{Error, Result},
    id::{GuestId, Id},
    live::Channel,
};

#[derive(Clone)]
pub struct TournamentHandle {
    pub(super) channel: Channel<TournamentSnapshot>,
    pub(super) services: Arc<TournamentServices>,
    requests: UnboundedSender<ActorRequest>,
}

impl TournamentHandle {
    /// Starts an actor, which runs until this handle and its clones are dropped.
    pub(super) fn open(
        id: Id,
        channel: Channel<TournamentSnapshot>,
        services: Arc<TournamentServices>,
    ) -> Self {
        let (requests, inbox) = mpsc::unbounded_channel();
        tokio::spawn(TournamentActor { id, channel: channel.clone(), services: services.clone() }.run(inbox));
        Self { channel, services, requests }
    }

    /// Fails once the tournament is deleted.
    pub fn latest(&self) -> Result<Arc<TournamentSnapshot>> {
        Some(self.channel.latest())
            .filter(|latest| !latest.tournament.is_deleted() && !self.channel.is_deleted())
            .ok_or_else(no_such_tournament)
    }

    pub async fn send(&self, guest: GuestId, command: TournamentCommand) -> Result<()> {
        self.call(|reply| ActorRequest::Command(guest, command, reply)).await
    }

    /// Counts the guest as present, if they are an entrant. Most calls have nothing to extend.
    pub fn record_presence(&self, guest: Option<GuestId>) {
        let (latest, presence_timeout) = (self.channel.latest(), self.services.timeouts.entrant_presence);
        let horizon = self.services.games.now().play_time() + presence_timeout * 2 / 3;
        if let Some(number) =
            latest.number_of(guest).filter(|&number| !latest.tournament.is_present_until(number, horizon))
        {
            self.enqueue(ActorRequest::Presence(number, PresenceEvent::Here));
        }
    }

    /// This wakes any other connection of theirs, which marks them as present again.
    pub(super) fn record_hang_up(&self, guest: Option<GuestId>) {
        if let Some(number) = self.channel.latest().number_of(guest) {
            self.enqueue(ActorRequest::Presence(number, PresenceEvent::HungUp));
        }
    }

    /// Returns once the tournament counts every game that ended before this call.
    pub(super) async fn catch_up(&self) -> Result<()> {
        self.call(|reply| ActorRequest::CatchUp(Some(reply))).await
    }

    pub(super) fn catch_up_soon(&self) {
        self.enqueue(ActorRequest::CatchUp(None));
    }

    pub(super) fn has_clones(&self) -> bool {
        self.requests.strong_count() > 1
    }

    async fn call(&self, request: impl FnOnce(ReplySender) -> ActorRequest) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(request(reply));
        answer.await.map_err(Error::internal)?
    }

    fn enqueue(&self, request: ActorRequest) {
        // This cannot fail, since the actor outlives every handle.
        let _ = self.requests.send(request);
    }
}
