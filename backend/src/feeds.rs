//! Keeps each guest's unfinished games up to date, for as long as someone on this node follows them.
//!
//! A change only marks its guests' feeds as stale. One loop reads those again, once for all their followers.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::{StreamExt, stream};
use tokio::{
    sync::{Notify, watch},
    time::sleep,
};

use crate::{
    code::Id, error::Result, guest::GuestId, hosted::HostedGame, offload::Offload, store::Store, time::Clock,
    timeouts::Timeouts,
};

const MOST_GAMES: u32 = 100;
/// Reads are not worth sharing a sync for, so more at once would only stand in the way of moves.
const READS_AT_ONCE: usize = 4;

pub struct Feeds {
    store: Arc<Store>,
    offload: Offload,
    clock: Clock,
    followed: Mutex<Followed>,
    has_stale: Notify,
}

#[derive(Default)]
struct Followed {
    feeds: HashMap<GuestId, watch::Sender<Reading>>,
    stale: HashSet<GuestId>,
    readings_begun: u64,
}

#[derive(Default)]
struct Reading {
    /// Of two reads that overlap, the one that began later counts.
    number: u64,
    games: Arc<[HostedGame]>,
}

/// One follower's hold on a guest's games.
pub struct Feed(watch::Receiver<Reading>);

impl Feed {
    pub fn catch_up(&mut self) -> Arc<[HostedGame]> {
        self.0.borrow_and_update().games.clone()
    }

    /// Waits until the games may have changed since the last [`Self::catch_up`].
    pub async fn wait_for_news(&mut self) {
        // This cannot fail, since a feed is kept while it has a follower.
        let _ = self.0.changed().await;
    }
}

impl Feeds {
    pub fn new(store: Arc<Store>, offload: Offload, clock: Clock) -> Self {
        Self { store, offload, clock, followed: Mutex::default(), has_stale: Notify::new() }
    }

    /// Starts from the games as the store has them now.
    pub async fn follow(&self, guest: GuestId) -> Result<Feed> {
        // The feed is held before the read, so that a change committed meanwhile is not missed.
        let feed = Feed(self.followed().feeds.entry(guest).or_default().subscribe());
        self.read(guest).await.map(|()| feed)
    }

    /// Costs one look-up for a guest whom nobody follows.
    pub fn note_change(&self, guests: impl IntoIterator<Item = GuestId>) {
        let Followed { feeds, stale, .. } = &mut *self.followed();
        for guest in guests {
            if feeds.get(&guest).is_some_and(|feed| !feed.is_closed()) {
                stale.insert(guest);
                self.has_stale.notify_one();
            }
        }
    }

    /// The games in all the feeds, each with its guests.
    pub fn listed_games(&self) -> HashMap<Id, [Option<GuestId>; 2]> {
        let mut listed = HashMap::new();
        for feed in self.followed().feeds.values() {
            listed.extend(feed.borrow().games.iter().map(|game| (game.id(), game.guests())));
        }
        listed
    }

    pub fn read_everything_again(&self) {
        let everyone = Vec::from_iter(self.followed().feeds.keys().copied());
        self.note_change(everyone);
    }

    /// Has every follower look again, for when something other than a game has changed.
    pub fn wake_everyone(&self) {
        self.followed().feeds.values().for_each(|feed| feed.send_modify(|_| {}));
    }

    pub fn forget_unfollowed(&self) {
        let feeds = &mut self.followed().feeds;
        feeds.retain(|_, feed| !feed.is_closed());
        feeds.shrink_to_fit();
    }

    /// Reads stale feeds for ever. One that fails stays stale.
    pub async fn keep_fresh(&self, timeouts: Timeouts) {
        let fails = async |guest| self.read(guest).await.inspect_err(|_| self.note_change([guest])).is_err();
        loop {
            self.has_stale.notified().await;
            let stale = stream::iter(std::mem::take(&mut self.followed().stale));
            let failures: Vec<bool> = stale.map(&fails).buffer_unordered(READS_AT_ONCE).collect().await;
            sleep(if failures.contains(&true) { timeouts.postgres_retry } else { timeouts.list_gathering })
                .await;
        }
    }

    async fn read(&self, guest: GuestId) -> Result<()> {
        let number = {
            let mut followed = self.followed();
            followed.readings_begun += 1;
            followed.readings_begun
        };
        let listing = self.store.open_games_of(guest, MOST_GAMES, self.clock.now()).await?;
        let games = self.offload.run(|| listing.decode().collect()).await?;
        if let Some(feed) = self.followed().feeds.get(&guest).filter(|feed| feed.borrow().number < number) {
            feed.send_replace(Reading { number, games });
        }
        Ok(())
    }

    fn followed(&self) -> MutexGuard<'_, Followed> {
        self.followed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
