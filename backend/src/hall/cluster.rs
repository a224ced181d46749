//! Keeps this node's rooms in step with the other nodes. With SQLite there are none, and this is idle.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use tokio::{sync::Notify, time::sleep};

use super::Hall;
use crate::{
    code::Id,
    store::{Cluster, Hint, StoreError},
};

const BEAT_EVERY: Duration = Duration::from_secs(3);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// Leaves most of the pool to requests.
const AT_ONCE: usize = 4;

/// What is owed for one game.
#[derive(Clone, Copy, Default)]
pub struct Chore {
    read_game: bool,
    read_presence: bool,
    share_presence: bool,
}

impl Chore {
    pub const PRESENCE: Self = Self { read_game: false, read_presence: true, share_presence: true };
    const ALL: Self = Self { read_game: true, ..Self::PRESENCE };
}

/// At most one entry a game, however many hints arrive. An entry stays until it has been done.
#[derive(Default)]
pub struct Chores {
    owed: Mutex<HashMap<Id, Chore>>,
    added: Notify,
}

impl Chores {
    pub fn add(&self, id: Id, chore: Chore) {
        let mut owed = self.owed.lock().unwrap_or_else(PoisonError::into_inner);
        let all = owed.entry(id).or_default();
        all.read_game |= chore.read_game;
        all.read_presence |= chore.read_presence;
        all.share_presence |= chore.share_presence;
        self.added.notify_one();
    }

    async fn take(&self) -> HashMap<Id, Chore> {
        self.added.notified().await;
        std::mem::take(&mut self.owed.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Hall {
    /// Never returns.
    pub async fn follow_other_nodes(&self) {
        let (Some(cluster), Some(chores)) = (self.store.cluster(), self.rooms.chores()) else {
            return std::future::pending().await;
        };
        let redo_everything = || self.rooms.ids().into_iter().for_each(|id| chores.add(id, Chore::ALL));
        let listen = cluster.listen(|hint| match hint {
            Hint::Outage => self.note_outage(),
            Hint::Everything => {
                self.note_outage();
                redo_everything();
            }
            Hint::Game(id, version) => match (self.rooms.held(id), version) {
                (None, _) => {}
                (Some(held), Some(version))
                    if held.room().is_some_and(|room| room.game().version() >= version) => {}
                (Some(_), _) => chores.add(
                    id,
                    Chore {
                        read_game: version.is_some(),
                        read_presence: version.is_none(),
                        share_presence: false,
                    },
                ),
            },
        });
        let beat = async {
            loop {
                // After a failure too, since it may hide that this node had been forgotten.
                if cluster.beat().await.unwrap_or(true) {
                    redo_everything();
                }
                sleep(BEAT_EVERY).await;
            }
        };
        let work = async {
            loop {
                let attempt = async |(id, chore)| {
                    self.carry_out(cluster, id, chore).await.inspect_err(|_| chores.add(id, chore)).is_err()
                };
                let failures: Vec<bool> =
                    stream::iter(chores.take().await).map(attempt).buffer_unordered(AT_ONCE).collect().await;
                if failures.contains(&true) {
                    sleep(RETRY_AFTER).await;
                }
            }
        };
        tokio::join!(listen, beat, work);
    }

    async fn carry_out(&self, cluster: &Cluster, id: Id, chore: Chore) -> Result<(), StoreError> {
        let held = self.rooms.held(id);
        let room = held.as_ref().and_then(|held| held.room());
        if chore.share_presence {
            cluster
                .share_presence(id, room.as_ref().map(|room| room.sockets_here()).unwrap_or_default())
                .await?;
        }
        if let Some(room) = room.filter(|_| chore.read_presence) {
            room.set_sockets_elsewhere(cluster.presence_elsewhere(id).await?);
        }
        if let Some(held) = held.filter(|_| chore.read_game) {
            match self.store.game(id).await {
                Ok(Some(game)) => drop(held.open(game)),
                Ok(None) | Err(StoreError::Damaged(_)) => {}
                Err(outage) => return Err(outage),
            }
        }
        Ok(())
    }
}
