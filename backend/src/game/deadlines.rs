//! Acts where no guest does, with or without anyone connected: on clocks and requests for a rematch that have
//! run out, and for a computer that starts a tournament's game or plays another.
//!
//! Every node does so. Each change is committed against a version, so only one of them succeeds.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream};
use rand::seq::SliceRandom;
use tictactoe_shared::protocol::ErrorCode;
use tokio::time::{Instant, sleep};

use super::{model::GameAction, registry::GameRegistry, service::GameService};
use crate::{
    error::Result,
    id::Id,
    store::{Store, StoreError},
    time::{Time, Timeouts},
};

const BATCH: u32 = 2_000;
/// These mostly wait for a search, and not for the database.
const MAX_CONCURRENT_SEARCHES: usize = 128;
/// How long a game that cannot be read is left alone.
const DAMAGED_RETRY_DELAY: Duration = Duration::from_secs(60);

pub struct DeadlineWatcher<'a> {
    pub store: &'a Store,
    pub games: &'a GameRegistry,
    pub game_service: &'a GameService,
    pub timeouts: Timeouts,
}

impl DeadlineWatcher<'_> {
    /// Never returns.
    pub async fn run(self) {
        let out_of_time =
            async |limit| self.store.games_out_of_time(self.games.now().play_time(), limit).await;
        let mut last_outage_end = Time::EPOCH;
        let asker_gone = async |limit| {
            let now = self.games.now();
            // Nobody can be seen during an outage, so every asker counts as seen at its end.
            if now.resumed_at > last_outage_end {
                self.store.set_all_askers_seen_at(now.resumed_at).await?;
                last_outage_end = now.resumed_at;
            }
            self.store.games_with_asker_unseen_since(now.time - self.timeouts.waiting_presence, limit).await
        };
        let computer_to_move = async |limit| self.store.games_awaiting_the_computer(limit).await;
        let tasks = self.store.background_concurrency();
        tokio::join!(
            self.sweep(out_of_time, tasks, async |id| self.apply_action(id, GameAction::EndOnTime).await),
            self.sweep(asker_gone, tasks, async |id| self.lapse_rematch(id).await),
            self.sweep(computer_to_move, MAX_CONCURRENT_SEARCHES, async |id| self
                .apply_action(id, GameAction::ComputerMove)
                .await),
        );
    }

    /// Calls `process` on each game that `find` lists, forever. A slow game holds up no later list.
    async fn sweep(
        &self,
        find: impl AsyncFnMut(u32) -> Result<Vec<Id>, StoreError>,
        concurrency: usize,
        process: impl AsyncFn(Id) -> Result<()>,
    ) {
        // The games that are being processed, and the damaged ones with the time of their next try.
        let skipped = &RefCell::new(HashMap::<Id, Option<Instant>>::new());
        let lists = stream::unfold(find, |mut find| async move {
            sleep(self.timeouts.tick).await;
            skipped.borrow_mut().retain(|_, until| until.is_none_or(|until| until > Instant::now()));
            let limit = BATCH + skipped.borrow().len() as u32;
            let mut due = find(limit).await.unwrap_or_default();
            due.retain(|id| !skipped.borrow().contains_key(id));
            // Nodes then share a burst, instead of racing each other for every game.
            due.shuffle(&mut rand::rng());
            Some((stream::iter(due), find))
        });
        let process_one = async |id| {
            skipped.borrow_mut().insert(id, None);
            if process(id).await.is_err_and(|error| error.code() != ErrorCode::Unavailable) {
                skipped.borrow_mut().insert(id, Some(Instant::now() + DAMAGED_RETRY_DELAY));
            } else {
                skipped.borrow_mut().remove(&id);
            }
        };
        lists.flatten().for_each_concurrent(concurrency, &process_one).await;
    }

    async fn apply_action(&self, id: Id, action: GameAction<'_>) -> Result<()> {
        self.game_service.apply_action(&self.games.open(id).await?, action).await
    }

    async fn lapse_rematch(&self, id: Id) -> Result<()> {
        let channel = self.games.open(id).await?;
        let game = channel.latest();
        let Some(asker) = game.rematch_asker() else { return Ok(()) };
        // The list may be stale by now, and one socket's closing says nothing about the others.
        let unseen_since = self.games.now().time - self.timeouts.waiting_presence;
        if self.games.audience(&channel).await?.players[asker.index()] > 0
            || self.store.asker_seen_at(id).await?.is_none_or(|seen_at| seen_at > unseen_since)
        {
            return Ok(());
        }
        self.game_service.apply_action(&channel, GameAction::LapseRematch { version: game.version() }).await
    }
}
