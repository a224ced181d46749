//! Acts where no guest does, with or without anyone connected: on clocks and requests for a rematch that have
//! run out, and for a computer that starts a tournament's game or plays another.
//!
//! Every node does so. Each change is committed against a version, so only one of them succeeds.

use std::{collections::HashSet, time::Duration};

use futures_util::{StreamExt, stream};
use rand::seq::SliceRandom;
use tictactoe_shared::wire::ErrorCode;
use tokio::time::{Instant, sleep};

use crate::{
    code::Id,
    error::Result,
    hall::Hall,
    hosted::Action,
    referee::Referee,
    store::{Store, StoreError},
    time::Time,
    timeouts::Timeouts,
};

const BATCH: u32 = 2_000;
/// How long a game that cannot be read is left alone.
const REST_FOR_DAMAGED: Duration = Duration::from_secs(60);

pub struct DeadlineWatch<'a> {
    pub store: &'a Store,
    pub hall: &'a Hall,
    pub referee: &'a Referee,
    pub timeouts: Timeouts,
}

impl DeadlineWatch<'_> {
    /// Never returns.
    pub async fn run(self) {
        let out_of_time =
            async |limit| self.store.games_out_of_time(self.hall.now().play_time(), limit).await;
        let mut excused_until = Time::LONG_AGO;
        let asker_gone = async |limit| {
            let now = self.hall.now();
            // Nobody can show a sign of life during an outage, so patience starts again at its end.
            if now.resumed_at > excused_until {
                self.store.see_all_askers_at(now.resumed_at).await?;
                excused_until = now.resumed_at;
            }
            self.store.games_with_asker_unseen_since(now.time - self.timeouts.host_patience, limit).await
        };
        let computer_to_move = async |limit| self.store.games_awaiting_the_computer(limit).await;
        tokio::join!(
            self.sweep(out_of_time, async |id| self.intervene(id, Action::CallTime).await),
            self.sweep(computer_to_move, async |id| self.intervene(id, Action::PromptComputer).await),
            self.sweep(asker_gone, async |id| self.lapse_rematch(id).await),
        );
    }

    /// For ever, settles each game that `find` lists.
    async fn sweep(
        &self,
        mut find: impl AsyncFnMut(u32) -> Result<Vec<Id>, StoreError>,
        settle: impl AsyncFn(Id) -> Result<()>,
    ) {
        let (mut damaged, mut rested_since) = (HashSet::new(), Instant::now());
        loop {
            sleep(self.timeouts.tick).await;
            if rested_since.elapsed() > REST_FOR_DAMAGED {
                (damaged, rested_since) = (HashSet::new(), Instant::now());
            }
            let mut due = find(BATCH + damaged.len() as u32).await.unwrap_or_default();
            due.retain(|id| !damaged.contains(id));
            // Nodes then share a burst, instead of racing each other for every game.
            due.shuffle(&mut rand::rng());
            let mut outcomes = stream::iter(due)
                .map(async |id| (id, settle(id).await))
                .buffer_unordered(self.store.room_for_chores());
            while let Some((id, outcome)) = outcomes.next().await {
                if outcome.is_err_and(|error| error.code() != ErrorCode::Unavailable) {
                    damaged.insert(id);
                }
            }
        }
    }

    async fn intervene(&self, id: Id, action: Action<'_>) -> Result<()> {
        self.referee.intervene(&self.hall.enter(id).await?, action).await
    }

    async fn lapse_rematch(&self, id: Id) -> Result<()> {
        let channel = self.hall.enter(id).await?;
        let game = channel.latest();
        let Some(asker) = game.rematch_asker() else { return Ok(()) };
        // The list may be stale by now, and one socket's closing says nothing about the others.
        let unseen_since = self.hall.now().time - self.timeouts.host_patience;
        if self.hall.audience(&channel).await?.players[asker.index()] > 0
            || self.store.asker_seen_at(id).await?.is_none_or(|seen_at| seen_at > unseen_since)
        {
            return Ok(());
        }
        self.referee.intervene(&channel, Action::LapseRematch { version: game.version() }).await
    }
}
