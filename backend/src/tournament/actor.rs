//! The task that changes one tournament on this node: it batches requests, applies them, commits and publishes.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::protocol::ErrorCode;
use tokio::{
    sync::{mpsc::UnboundedReceiver, oneshot},
    time::{Instant, timeout_at},
};

use super::{
    model::{
        AppliedEvents, EventContext, GameReport, GameToStop, TournamentCommand, TournamentEvents,
        no_such_tournament,
    },
    services::TournamentServices,
    snapshot::TournamentSnapshot,
    sql::TournamentChange,
};
use crate::{
    error::{Error, Result},
    game::{GameAction, MAX_ATTEMPTS},
    id::{GuestId, Id},
    live::Channel,
    presence::PresenceKey,
    time::PlayTime,
    topic::Topic,
};

/// How long a deleted tournament's row stays, so that a node that was cut off still learns of it.
const DELETED_ROW_LIFETIME: Duration = Duration::from_hours(24);

pub type ReplySender = oneshot::Sender<Result<()>>;

pub enum ActorRequest {
    Command(GuestId, TournamentCommand, ReplySender),
    /// Counts what has ended, looks who is present and does what is due, and then answers if anyone waits.
    CatchUp(Option<ReplySender>),
}

/// The requests that go into one change.
#[derive(Default)]
struct RequestBatch {
    events: TournamentEvents,
    /// One for each command.
    command_replies: Vec<ReplySender>,
    other_replies: Vec<ReplySender>,
}

impl RequestBatch {
    fn add(&mut self, request: ActorRequest) {
        match request {
            ActorRequest::Command(guest, command, reply) => {
                self.events.commands.push((guest, command));
                self.command_replies.push(reply);
            }
            ActorRequest::CatchUp(reply) => self.other_replies.extend(reply),
        }
    }

    fn answer(self, outcome: Result<Vec<Result<()>>>) {
        // Each command gets its own result, if it has one. Every other request gets the result of the whole batch.
        let whole = outcome.as_ref().map(drop).map_err(Error::clone);
        let results = outcome.unwrap_or_default().into_iter().chain(std::iter::repeat(whole));
        for (reply, result) in self.command_replies.into_iter().chain(self.other_replies).zip(results) {
            let _ = reply.send(result);
        }
    }
}

pub struct TournamentActor {
    pub id: Id,
    pub channel: Channel<TournamentSnapshot>,
    pub services: Arc<TournamentServices>,
}

impl TournamentActor {
    /// Runs until the last handle is dropped, so a commit is published even if its caller hangs up.
    pub async fn run(self, mut requests: UnboundedReceiver<ActorRequest>) {
        let mut batch_until = Instant::now();
        while let Some(first) = requests.recv().await {
            let mut batch = RequestBatch::default();
            batch.add(first);
            // Someone waits for a command's answer, so a command ends the batch.
            while batch.events.commands.is_empty()
                && Instant::now() < batch_until
                && let Ok(Some(request)) = timeout_at(batch_until, requests.recv()).await
            {
                batch.add(request);
            }
            std::iter::from_fn(|| requests.try_recv().ok()).for_each(|request| batch.add(request));
            let outcome = self.execute(std::mem::take(&mut batch.events)).await;
            batch.answer(outcome);
            batch_until = Instant::now() + self.channel.latest().batch_window();
        }
    }

    /// Returns a result for each command, once the games that it ends have been stopped and counted.
    async fn execute(&self, events: TournamentEvents) -> Result<Vec<Result<()>>> {
        let results = self.change(events).await?;
        let to_stop = self.channel.latest().tournament.games_to_stop();
        if !to_stop.is_empty() {
            self.change(TournamentEvents {
                reports: self.stop_games(to_stop).await?,
                ..TournamentEvents::default()
            })
            .await?;
        }
        let TournamentSnapshot { tournament, .. } = &*self.channel.latest();
        if tournament.is_deleted() && tournament.is_finished() {
            let TournamentServices { store, games, .. } = &*self.services;
            store.delete_games_in_tournament(self.id).await?;
            store.retire_tournament(self.id, games.now().time + DELETED_ROW_LIFETIME).await?;
            store.purge_wal().await;
        }
        Ok(results)
    }

    /// Applies the events and the games that have ended, and tries again if another node was first.
    async fn change(&self, events: TournamentEvents) -> Result<Vec<Result<()>>> {
        let TournamentServices { store, games, offload, .. } = &*self.services;
        for _ in 0..MAX_ATTEMPTS {
            let mut events = events.clone();
            // The games are read before the tournament, which therefore knows of each.
            events
                .reports
                .extend(self.services.reports(self.id, self.channel.latest().tournament.settings()).await?);
            let (before, context) = (self.read_if_behind().await?, self.context().await?);
            events.present = self.who_is_present(&events.reports).await?;
            let applying = offload.run(move || {
                let update = before.tournament.apply(&events, context, &mut rand::rng());
                let counted = Vec::from_iter(events.reports.iter().map(|report| report.game));
                let change = TournamentChange::new(&before.tournament, &update, &counted);
                let AppliedEvents { tournament, new_games, results, .. } = update;
                (change, TournamentSnapshot::new(tournament, context.policy, context.now), new_games, results)
            });
            let (change, snapshot, new_games, results) = applying.await?;
            let Some(change) = change? else { return Ok(results) };
            let committed = store.update_tournament(change).await;
            new_games.iter().for_each(|game| games.notify_guests(game));
            if committed.is_err() {
                // A commit can succeed although its answer is lost, and then subscribers must get the new state.
                let _ = self.read_if_behind().await;
            }
            if committed? {
                self.channel.publish(Arc::new(snapshot));
                return Ok(results);
            }
        }
        Err(Error::contended())
    }

    /// A game says more than a request did before it: a program may attend to nothing else while it lasts, and
    /// whoever has missed it is away until they are heard from again.
    async fn who_is_present(&self, reports: &[GameReport]) -> Result<HashMap<GuestId, PlayTime>> {
        let (presence, topic) = (&self.services.presence, Topic::Tournament(self.id));
        for guest in reports.iter().filter_map(|report| report.missed) {
            presence.leave(PresenceKey { topic, guest });
        }
        let have_played = Vec::from_iter(reports.iter().flat_map(|report| report.attended).flatten());
        Ok(presence.present_at(topic, &have_played).await?)
    }

    async fn read_if_behind(&self) -> Result<Arc<TournamentSnapshot>> {
        let progress =
            self.services.store.tournament_revision(self.id).await?.ok_or_else(no_such_tournament)?;
        if progress.revision != self.channel.latest().tournament.revision() {
            self.services.open(self.id).await?;
        }
        Ok(self.channel.latest())
    }

    async fn context(&self) -> Result<EventContext> {
        let TournamentServices { outages, games, .. } = &*self.services;
        Ok(EventContext { now: outages.confirmed_now().await?, policy: games.policy() })
    }

    /// A move that gets there first stands, and may end the game its own way. Reports on those that cannot be read.
    async fn stop_games(&self, to_stop: Vec<GameToStop>) -> Result<Vec<GameReport>> {
        let TournamentServices { store, games, game_service, .. } = &*self.services;
        let stops = to_stop.into_iter().map(|GameToStop { game, loser }| async move {
            let stopping = async {
                game_service.apply_action(&games.open(game).await?, GameAction::Stop { loser }).await
            };
            match stopping.await {
                Ok(()) => Ok(None),
                Err(outage) if outage.code() == ErrorCode::Unavailable => Err(outage),
                Err(_) => Ok(Some(GameReport::void(game))),
            }
        });
        let reports: Vec<_> =
            stream::iter(stops).buffer_unordered(store.background_concurrency()).try_collect().await?;
        Ok(reports.into_iter().flatten().collect())
    }
}
