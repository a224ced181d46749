//! The task that changes one tournament on this node: it batches requests, applies them, commits and publishes.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc::UnboundedReceiver, oneshot, watch},
    time::{Instant, timeout_at},
};

use super::{
    game_changes::{rename_in_games, stop_games},
    model::{
        AppliedEvents, ClientKind, EventContext, GameReport, TournamentCommand, TournamentEvents,
        no_such_tournament,
    },
    services::TournamentServices,
    snapshot::TournamentSnapshot,
    sql::TournamentChange,
};
use crate::{
    error::{Error, Result},
    game::MAX_ATTEMPTS,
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
    /// When the first of those who are present ceases to be, unless they are heard from. It moves every few
    /// seconds, so it is not stored.
    pub first_lapse: watch::Sender<PlayTime>,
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

    /// Returns a result for each command, once the games that it affects have been renamed, stopped and counted.
    async fn execute(&self, events: TournamentEvents) -> Result<Vec<Result<()>>> {
        let results = self.change(events).await?;
        let latest = self.channel.latest();
        let (written_names, to_stop) =
            (latest.tournament.stale_names(self.services.games.policy()), latest.tournament.games_to_stop());
        if !written_names.is_empty() || !to_stop.is_empty() {
            for name in &written_names {
                rename_in_games(&self.services, &latest.tournament, name).await?;
            }
            let reports = stop_games(&self.services, to_stop).await?;
            self.change(TournamentEvents { reports, written_names, ..TournamentEvents::default() }).await?;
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
            let rules = self.channel.latest().tournament.settings().rules;
            events.reports.extend(self.services.reports(self.id, rules).await?);
            let ((before, next_run), context) = (self.read_if_behind().await?, self.context().await?);
            let (present, first_lapse) = self.who_is_present(&before, &events.reports).await?;
            (events.present, events.next_run) = (present, next_run);
            let applying = offload.run(move || {
                let update = before.tournament.apply(&events, context, &mut rand::rng());
                let change = TournamentChange::new(&before.tournament, &update, &events.reports);
                let AppliedEvents { tournament, new_games, results, .. } = update;
                (change, TournamentSnapshot::new(tournament, context.policy, context.now), new_games, results)
            });
            let (change, snapshot, new_games, results) = applying.await?;
            let Some(change) = change? else {
                self.first_lapse.send_replace(first_lapse);
                return Ok(results);
            };
            let committed = store.update_tournament(change).await;
            new_games.iter().for_each(|game| games.notify_guests(game));
            if committed.is_err() {
                // A commit can succeed although its answer is lost, and then subscribers must get the new state.
                let _ = self.read_if_behind().await;
            }
            if committed? {
                self.first_lapse.send_replace(first_lapse);
                self.channel.publish(Arc::new(snapshot));
                return Ok(results);
            }
        }
        Err(Error::contended())
    }

    /// A game says more than a request did before it: a program may attend to nothing else while it lasts, and
    /// whoever has missed it is away until they are heard from again.
    ///
    /// Also returns when the first of them lapses.
    async fn who_is_present(
        &self,
        before: &TournamentSnapshot,
        reports: &[GameReport],
    ) -> Result<(HashMap<GuestId, ClientKind>, PlayTime)> {
        let (presence, mut have_played) = (&self.services.presence, Vec::new());
        for report in reports {
            // A game that has been counted is reported again when one of its players is forgotten.
            let is_seated = |&guest: &GuestId| {
                before.number_of(Some(guest)).and_then(|number| before.tournament.game_of(number))
                    == Some(report.game)
            };
            if let Some(guest) = report.missed.filter(is_seated) {
                presence.leave(PresenceKey { topic: Topic::Tournament(self.id), guest });
            }
            have_played.extend(report.attended.into_iter().flatten().filter(is_seated));
        }
        let programs = before.tournament.present_guests().filter(|&(_, kind)| kind == ClientKind::Program);
        let programs = Vec::from_iter(programs.map(|(guest, _)| guest));
        let leases = presence.present_at(self.id, &have_played, &programs).await?;
        let kind = |is_inferred| if is_inferred { ClientKind::Program } else { ClientKind::Person };
        let present = leases.iter().map(|(&guest, lease)| (guest, kind(lease.is_inferred))).collect();
        Ok((present, leases.values().map(|lease| lease.until).min().unwrap_or_default()))
    }

    /// Also returns the first later run that is not deleted.
    async fn read_if_behind(&self) -> Result<(Arc<TournamentSnapshot>, Option<Id>)> {
        let stored =
            self.services.store.tournament_revision(self.id).await?.ok_or_else(no_such_tournament)?;
        if stored.revision != self.channel.latest().tournament.revision() {
            self.services.open(self.id).await?;
        }
        let latest = self.channel.latest();
        // A change since the first query may have added a run.
        let next_run = if stored.revision == latest.tournament.revision() {
            stored.next_run
        } else {
            latest.tournament.next()
        };
        Ok((latest, next_run))
    }

    async fn context(&self) -> Result<EventContext> {
        let TournamentServices { outages, games, .. } = &*self.services;
        Ok(EventContext { now: outages.confirmed_now().await?, policy: games.policy() })
    }
}
