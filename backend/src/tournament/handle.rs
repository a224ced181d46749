//! A handle to one tournament's actor, through which the tournament is read and changed.

use std::sync::Arc;

use tictactoe_shared::Name;
use tokio::sync::{
    mpsc::{self, UnboundedSender},
    oneshot, watch,
};

use super::{
    actor::{ActorRequest, ReplySender, TournamentActor},
    model::{TournamentCommand, no_such_tournament},
    services::TournamentServices,
    snapshot::TournamentSnapshot,
};
use crate::{
    error::{Error, Result},
    id::{GuestId, Id},
    live::Channel,
    presence::{PresenceKey, Report},
    time::PlayTime,
    topic::Topic,
};

#[derive(Clone)]
pub struct TournamentHandle {
    pub(super) channel: Channel<TournamentSnapshot>,
    pub(super) services: Arc<TournamentServices>,
    requests: UnboundedSender<ActorRequest>,
    first_lapse: watch::Receiver<PlayTime>,
}

impl TournamentHandle {
    /// Starts an actor, which runs until this handle and its clones are dropped.
    pub(super) fn open(
        id: Id,
        channel: Channel<TournamentSnapshot>,
        services: Arc<TournamentServices>,
    ) -> Self {
        let (requests, inbox) = mpsc::unbounded_channel();
        let first_lapse = watch::Sender::new(PlayTime::ZERO);
        let handle = Self {
            channel: channel.clone(),
            services: services.clone(),
            requests,
            first_lapse: first_lapse.subscribe(),
        };
        tokio::spawn(TournamentActor { id, channel, services, first_lapse }.run(inbox));
        handle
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

    /// Enters the guest, who is then present as far as their report says.
    pub async fn join(&self, guest: GuestId, name: Option<Name>, report: Report) -> Result<()> {
        let topic = Topic::Tournament(self.channel.latest().tournament.id());
        self.services.presence.record(PresenceKey { topic, guest }, report);
        let name_number = match self.latest()?.tournament.settings().class {
            Some(class) => self.services.store.name_number_in_class(class, guest).await?,
            None => None,
        };
        self.send(guest, name_number.map_or(TournamentCommand::Join(name), TournamentCommand::JoinAsPupil))
            .await
    }

    /// `None` unless the guest is an entrant whose presence matters. Otherwise it also says whether the tournament
    /// takes them to be present.
    pub(super) fn presence_of(&self, guest: Option<GuestId>) -> Option<(PresenceKey, bool)> {
        let latest = self.channel.latest();
        let is_present = latest.tournament.is_present(latest.number_of(guest)?)?;
        Some((PresenceKey { topic: Topic::Tournament(latest.tournament.id()), guest: guest? }, is_present))
    }

    /// Whether someone who was present at the actor's last look may no longer be.
    pub(super) fn has_lapsed_presence(&self, now: PlayTime) -> bool {
        *self.first_lapse.borrow() <= now
            && self.channel.latest().is_anyone_present
            && !self.channel.is_deleted()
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
