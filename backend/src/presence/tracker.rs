//! Keeps the leases of the guests whom this node serves, and stores them in order and in batches.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{sync::Notify, time::sleep};
use tokio_util::sync::CancellationToken;

use super::{
    lease::{Lease, PresenceKey, Report},
    sql::{LeaseWrite, lease_statement},
};
use crate::{
    id::{GuestId, Id},
    outages::OutageTracker,
    store::{Announcement, Result, Statement, Store, StoreError},
    time::{Moment, PlayTime, Timeouts},
    topic::Topic,
    workers::SingleFlight,
};

/// The least time between two batches that nobody waits for.
const BATCH_PAUSE: Duration = Duration::from_millis(50);

pub struct PresenceTracker {
    store: Arc<Store>,
    outages: Arc<OutageTracker>,
    timeouts: Timeouts,
    stopping: CancellationToken,
    state: Mutex<TrackerState>,
    has_unstored: Notify,
    /// One batch is stored at a time, and all who wait for it share its outcome.
    storing: SingleFlight<(), StoreError>,
}

#[derive(Default)]
struct TrackerState {
    connections: HashMap<PresenceKey, u32>,
    /// What this node has last given, so that most renewals need no write.
    given: HashMap<PresenceKey, Lease>,
    unstored: HashMap<PresenceKey, LeaseWrite>,
}

impl PresenceTracker {
    pub fn new(
        store: Arc<Store>,
        outages: Arc<OutageTracker>,
        timeouts: Timeouts,
        stopping: CancellationToken,
    ) -> Self {
        let (state, has_unstored) = Default::default();
        Self { store, outages, timeouts, stopping, state, has_unstored, storing: SingleFlight::new() }
    }

    /// Notes that the guest has been heard from.
    pub fn record(&self, key: PresenceKey, report: Report) {
        let Some(lease) = report.lease(self.outages.now(), &self.timeouts) else { return };
        let slack =
            if lease.is_inferred { self.timeouts.presence } else { self.timeouts.reported_presence } / 10;
        let is_known = self.state().given.get(&key).is_some_and(|given| {
            (given.outages, given.is_inferred) == (lease.outages, lease.is_inferred)
                && given.until + slack >= lease.until
        });
        if !is_known {
            self.give(key, lease, None);
        }
    }

    /// Ends the guest's presence, whatever connections they have.
    pub fn leave(&self, key: PresenceKey) {
        self.give(key, Lease::ended(self.outages.now()), Some(Announcement::Left(key.topic, key.guest)));
    }

    /// The statement that makes a guest present at a topic which the same transaction creates.
    pub fn first_lease(&self, key: PresenceKey, report: Report, now: Moment) -> Statement {
        lease_statement(key, report.lease(now, &self.timeouts).unwrap_or(Lease::ended(now)))
    }

    /// The leases of those who are present at a tournament. A program among those who `have_played` is present
    /// again, unless it had left.
    ///
    /// A restart may lose the leases, so the tournament names the `programs` that it knew to be present.
    pub async fn present_at(
        &self,
        tournament: Id,
        have_played: &[GuestId],
        programs: &[GuestId],
    ) -> Result<HashMap<GuestId, Lease>> {
        self.flush().await?;
        let (mut leases, now) = (self.store.leases_at_tournament(tournament).await?, self.outages.now());
        let inferred = |from: PlayTime| Lease::inferred(from, now, &self.timeouts);
        for &guest in programs {
            leases.entry(guest).or_insert(inferred(now.paused_at));
        }
        for &guest in have_played {
            if leases.get(&guest).is_none_or(|lease| lease.is_inferred) {
                self.record(PresenceKey { topic: Topic::Tournament(tournament), guest }, Report::Missing);
                leases.insert(guest, inferred(now.play_time()));
            }
        }
        // A program stays in its tournament through an outage, and may look at nothing but its game after it.
        leases.retain(|_, lease| lease.holds(now) || lease.is_inferred && lease.until > now.play_time());
        Ok(leases)
    }

    /// Any request of a program's makes it present at its waiting quick matches, unless it has left them.
    pub async fn renew_in_queue(&self, guest: GuestId) {
        if let Some(lease) = Report::Missing.lease(self.outages.now(), &self.timeouts) {
            // After what is recorded, which is older. The next request makes up for a failure.
            let _ = self.flush().await;
            let _ = self.store.renew_leases_in_queue(guest, lease).await;
        }
    }

    /// Returns once all that has been recorded so far is stored.
    pub async fn flush(&self) -> Result<()> {
        if self.state().unstored.is_empty() {
            return Ok(());
        }
        self.storing.run(self.store_batch()).await
    }

    /// Stores what is recorded, forever.
    pub async fn run(&self) {
        loop {
            self.has_unstored.notified().await;
            while self.flush().await.is_err() {
                sleep(self.timeouts.postgres_retry).await;
            }
            sleep(BATCH_PAUSE).await;
        }
    }

    /// An outage has ended every lease, but a guest who is still connected has not gone.
    pub fn renew_after_outage(&self) {
        let (now, connected) = (self.outages.now(), Vec::from_iter(self.state().connections.keys().copied()));
        for key in connected {
            let given = self.state().given.get(&key).copied();
            if let Some(given) =
                given.filter(|given| given.outages < now.outages && given.until > now.play_time())
            {
                self.give(key, Lease { outages: now.outages, ..given }, None);
            }
        }
    }

    /// The guest stays present if they have a connection here.
    pub fn note_hang_up_elsewhere(&self, key: PresenceKey) {
        let given = self.state().given.remove(&key);
        if let Some(lease) = given.filter(|_| self.state().connections.contains_key(&key)) {
            self.give(key, lease, None);
        }
    }

    pub fn note_leaving_elsewhere(&self, key: PresenceKey) {
        self.state().given.remove(&key);
    }

    pub fn forget_lapsed(&self) {
        let (now, state) = (self.outages.now().play_time(), &mut *self.state());
        state.given.retain(|_, lease| lease.until > now);
        state.given.shrink_to_fit();
    }

    pub(super) fn is_current(&self, report: Report) -> bool {
        report.lease(self.outages.now(), &self.timeouts).is_some()
    }

    pub(super) fn is_present_here(&self, key: PresenceKey) -> bool {
        self.state().given.get(&key).is_some_and(|lease| lease.until > self.outages.now().play_time())
    }

    pub(super) fn connect(&self, key: PresenceKey, report: Report) {
        *self.state().connections.entry(key).or_default() += 1;
        self.record(key, report);
    }

    pub(super) fn disconnect(&self, key: PresenceKey, has_hung_up: bool) {
        let others = self.state().connections.remove(&key).unwrap_or_default().saturating_sub(1);
        if others > 0 {
            self.state().connections.insert(key, others);
        } else if has_hung_up && !self.stopping.is_cancelled() {
            self.give(
                key,
                Lease::ended(self.outages.now()),
                Some(Announcement::HungUp(key.topic, key.guest)),
            );
        }
    }

    async fn store_batch(&self) -> Result<()> {
        // A copy, so that nothing is lost if this fails or its caller hangs up.
        let batch = self.state().unstored.clone();
        if !batch.is_empty() {
            self.store.store_leases(&batch).await?;
            self.state().unstored.retain(|key, write| batch.get(key) != Some(write));
        }
        Ok(())
    }

    fn give(&self, key: PresenceKey, lease: Lease, announcement: Option<Announcement>) {
        let mut state = self.state();
        state.given.insert(key, lease);
        state.unstored.insert(key, LeaseWrite { lease, announcement });
        self.has_unstored.notify_one();
    }

    fn state(&self) -> MutexGuard<'_, TrackerState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
