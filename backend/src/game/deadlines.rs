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
const COMPUTERS_AT_ONCE: usize = 128;
/// How long a game that cannot be read is left alone.
const REST_FOR_DAMAGED: Duration = Duration::from_secs(60);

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
        let mut excused_until = Time::EPOCH;
        let asker_gone = async |limit| {
            let now = self.games.now();
            // Nobody can show a sign of life during an outage, so patience starts again at its end.
            if now.resumed_at > excused_until {
                self.store.set_all_askers_seen_at(now.resumed_at).await?;
                excused_until = now.resumed_at;
            }
            self.store.games_with_asker_unseen_since(now.time - self.timeouts.waiting_presence, limit).await
        };
        let computer_to_move = async |limit| self.store.games_awaiting_the_computer(limit).await;
        let tasks = self.store.background_concurrency();
        tokio::join!(
            self.sweep(out_of_time, tasks, async |id| self.apply_action(id, GameAction::EndOnTime).await),
            self.sweep(asker_gone, tasks, async |id| self.lapse_rematch(id).await),
            self.sweep(computer_to_move, COMPUTERS_AT_ONCE, async |id| self
                .apply_action(id, GameAction::ComputerMove)
                .await),
        );
    }

    /// For ever, settles each game that `find` lists. One that is slow to settle holds up no later list.
    async fn sweep(
        &self,
        find: impl AsyncFnMut(u32) -> Result<Vec<Id>, StoreError>,
        at_once: usize,
        settle: impl AsyncFn(Id) -> Result<()>,
    ) {
        // The games that are being settled, and with an end to their rest those that are damaged.
        let passed_over = &RefCell::new(HashMap::<Id, Option<Instant>>::new());
        let lists = stream::unfold(find, |mut find| async move {
            sleep(self.timeouts.tick).await;
            passed_over.borrow_mut().retain(|_, until| until.is_none_or(|until| until > Instant::now()));
            let limit = BATCH + passed_over.borrow().len() as u32;
            let mut due = find(limit).await.unwrap_or_default();
            due.retain(|id| !passed_over.borrow().contains_key(id));
            // Nodes then share a burst, instead of racing each other for every game.
            due.shuffle(&mut rand::rng());
            Some((stream::iter(due), find))
        });
        let settle_one = async |id| {
            passed_over.borrow_mut().insert(id, None);
            if settle(id).await.is_err_and(|error| error.code() != ErrorCode::Unavailable) {
                passed_over.borrow_mut().insert(id, Some(Instant::now() + REST_FOR_DAMAGED));
            } else {
                passed_over.borrow_mut().remove(&id);
            }
        };
        lists.flatten().for_each_concurrent(at_once, &settle_one).await;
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
