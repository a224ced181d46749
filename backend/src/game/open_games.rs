//! Keeps each guest's unfinished games up to date, for as long as someone on this node follows them.
//!
//! A change only marks its guests' lists as stale. One loop reads each again, once for all its subscribers.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::{StreamExt, stream};
use tokio::{
    sync::{Notify, watch},
    time::sleep,
};

use super::model::HostedGame;
use crate::{
    error::Result,
    id::{GuestId, Id},
    store::Store,
    time::{Clock, Timeouts},
    workers::Offload,
};

const MAX_GAMES: u32 = 100;
/// Reads are not worth sharing a sync for, so more at once would only stand in the way of moves.
const READS_AT_ONCE: usize = 4;

pub struct OpenGamesCache {
    store: Arc<Store>,
    offload: Offload,
    clock: Clock,
    state: Mutex<CacheState>,
    has_stale: Notify,
}

#[derive(Default)]
struct CacheState {
    by_guest: HashMap<GuestId, watch::Sender<CachedGames>>,
    stale: HashSet<GuestId>,
    reads_started: u64,
}

#[derive(Default)]
struct CachedGames {
    /// Of two reads that overlap, the one that began later counts.
    number: u64,
    games: Arc<[HostedGame]>,
}

/// A subscription to one guest's unfinished games.
pub struct OpenGamesSubscription(watch::Receiver<CachedGames>);

impl OpenGamesSubscription {
    pub fn catch_up(&mut self) -> Arc<[HostedGame]> {
        self.0.borrow_and_update().games.clone()
    }

    /// Waits until the games may have changed since the last [`Self::catch_up`].
    pub async fn changed(&mut self) {
        // This cannot fail, since the sender is kept while it has a subscriber.
        let _ = self.0.changed().await;
    }
}

impl OpenGamesCache {
    pub fn new(store: Arc<Store>, offload: Offload, clock: Clock) -> Self {
        Self { store, offload, clock, state: Mutex::default(), has_stale: Notify::new() }
    }

    /// Starts from the games as the store has them now.
    pub async fn subscribe(&self, guest: GuestId) -> Result<OpenGamesSubscription> {
        // Subscribing comes before the read, so that a change committed meanwhile is not missed.
        let sender = OpenGamesSubscription(self.state().by_guest.entry(guest).or_default().subscribe());
        self.read(guest).await.map(|()| sender)
    }

    /// Costs one look-up for a guest whom nobody follows.
    pub fn invalidate(&self, guests: impl IntoIterator<Item = GuestId>) {
        let CacheState { by_guest, stale, .. } = &mut *self.state();
        for guest in guests {
            if by_guest.get(&guest).is_some_and(|sender| !sender.is_closed()) {
                stale.insert(guest);
                self.has_stale.notify_one();
            }
        }
    }

    /// The games in all the by_guest, each with its guests.
    pub fn listed_games(&self) -> HashMap<Id, [Option<GuestId>; 2]> {
        let mut listed = HashMap::new();
        for sender in self.state().by_guest.values() {
            listed.extend(sender.borrow().games.iter().map(|game| (game.id(), game.guests())));
        }
        listed
    }

    pub fn invalidate_all(&self) {
        let everyone = Vec::from_iter(self.state().by_guest.keys().copied());
        self.invalidate(everyone);
    }

    /// Wakes every subscriber, for when something other than a game has changed.
    pub fn wake_all(&self) {
        self.state().by_guest.values().for_each(|sender| sender.send_modify(|_| {}));
    }

    pub fn remove_unsubscribed(&self) {
        let by_guest = &mut self.state().by_guest;
        by_guest.retain(|_, sender| !sender.is_closed());
        by_guest.shrink_to_fit();
    }

    /// Reads stale lists forever. One that fails stays stale.
    pub async fn refresh_stale(&self, timeouts: Timeouts) {
        let has_failed =
            async |guest| self.read(guest).await.inspect_err(|_| self.invalidate([guest])).is_err();
        loop {
            self.has_stale.notified().await;
            let stale = stream::iter(std::mem::take(&mut self.state().stale));
            let failures: Vec<bool> = stale.map(&has_failed).buffer_unordered(READS_AT_ONCE).collect().await;
            sleep(if failures.contains(&true) {
                timeouts.postgres_retry
            } else {
                timeouts.open_games_batching
            })
            .await;
        }
    }

    async fn read(&self, guest: GuestId) -> Result<()> {
        let number = {
            let mut state = self.state();
            state.reads_started += 1;
            state.reads_started
        };
        let listing = self.store.open_games_of(guest, MAX_GAMES, self.clock.expiry_time()).await?;
        let games = self.offload.run(|| listing.decode().collect()).await?;
        if let Some(sender) =
            self.state().by_guest.get(&guest).filter(|sender| sender.borrow().number < number)
        {
            sender.send_replace(CachedGames { number, games });
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, CacheState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
