//! Keeps this node's heartbeat going, and tells the time by it.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, sleep};

use super::heartbeat::{Heartbeat, LastHeartbeat};
use crate::{
    error::Result,
    store::{Store, StoreError},
    time::{Clock, Moment, PlayTime, Timeouts},
    workers::SingleFlight,
};

/// How long a node that starts looks for another's heartbeat, and how often.
const WAIT_FOR_OTHER_NODE: Duration = Duration::from_secs(2);
const LOOK_FOR_OTHER_NODE: Duration = Duration::from_millis(20);
/// A crash gives back the time since the last stored heartbeat. That much more is nothing to a far deadline.
const MAX_UNSTORED: Duration = Duration::from_secs(10);
const FAR_DEADLINE: Duration = Duration::from_hours(1);

pub struct OutageTracker {
    store: Arc<Store>,
    clock: Clock,
    timeouts: Timeouts,
    last: Mutex<LastHeartbeat>,
    /// One heartbeat is made at a time, and all who need one share it.
    beating: SingleFlight<Moment, StoreError>,
}

impl OutageTracker {
    /// A start ends an outage, unless another node is serving.
    pub async fn start(store: Arc<Store>, clock: Clock, timeouts: Timeouts) -> Result<Self, StoreError> {
        let last = match store.heartbeat().await? {
            None => LastHeartbeat::first(clock.read()),
            Some(stored) => match heartbeat_of_other_node(&store, stored).await? {
                Some(newer) => LastHeartbeat::of_other_node(newer, clock.read(), &timeouts),
                None => LastHeartbeat::before_start(stored),
            },
        };
        let tracker = Self { store, clock, timeouts, last: Mutex::new(last), beating: SingleFlight::new() };
        // A server with a full disk can still show games, and the outage goes on until a heartbeat is stored.
        let _ = tracker.beat().await;
        Ok(tracker)
    }

    /// The moment to show games by. While a heartbeat is overdue, it assumes an outage.
    pub fn now(&self) -> Moment {
        self.last().moment(self.clock.read(), &self.timeouts)
    }

    /// The moment to apply commands at. It needs a query only if a heartbeat is overdue.
    pub async fn confirmed_now(&self) -> Result<Moment> {
        let confirmed = self.last().confirmed_moment(self.clock.read(), &self.timeouts);
        match confirmed {
            Some(now) => Ok(now),
            // Boxed, to keep the future of every other command small.
            None => Ok(Box::pin(self.beating.run(self.beat())).await?),
        }
    }

    /// The play time that no outage can give back any more.
    pub fn settled_play_time(&self) -> PlayTime {
        self.last().heartbeat.play_time()
    }

    /// Beats forever, and calls `on_shift` whenever deadlines have moved to another time of day.
    pub async fn run(&self, on_shift: impl Fn()) {
        let beat = async {
            loop {
                sleep(self.timeouts.clock_heartbeat).await;
                let _ = self.beating.run(self.beat()).await;
            }
        };
        // This is apart from the heartbeat, since a call to a database that is down may hang.
        let notify = async {
            let mut offset_ms = self.now().offset_ms;
            loop {
                sleep(self.timeouts.tick).await;
                if std::mem::replace(&mut offset_ms, self.now().offset_ms) != offset_ms {
                    on_shift();
                }
            }
        };
        tokio::join!(beat, notify);
    }

    /// A race that is lost to another node is tried again.
    async fn beat(&self) -> Result<Moment, StoreError> {
        loop {
            // A heartbeat means that moves can be stored, so any wait for the probe belongs to the gap before it.
            self.store.probe_games().await?;
            let stored = self.store.heartbeat().await?.unwrap_or_default();
            let (last, clock) = (*self.last(), self.clock.read());
            let mut next = last.next(stored, clock, &self.timeouts);
            if self.must_store(next.heartbeat, stored).await? {
                next.heartbeat.number += 1;
                if !self.store.store_heartbeat(next.heartbeat).await? {
                    continue;
                }
            }
            // A start is not logged. Other outages are, since nothing else shows that a database is very slow.
            if let Some(gap) = last.elapsed(clock).filter(|_| next.heartbeat.outages > stored.outages) {
                tracing::warn!(milliseconds = gap.as_millis() as u64, "the clocks stood still for an outage");
            }
            *self.last() = next;
            return Ok(next.heartbeat.moment(Duration::ZERO, clock));
        }
    }

    /// With no other node to read it, an idle server spares its disk.
    async fn must_store(&self, next: Heartbeat, stored: Heartbeat) -> Result<bool, StoreError> {
        Ok(self.store.cluster().is_some()
            || next.outages != stored.outages
            || stored.number == 0
            || next.counter >= stored.counter + MAX_UNSTORED
            || self.store.has_deadline_between(stored.counter, next.counter + FAR_DEADLINE).await?)
    }

    fn last(&self) -> MutexGuard<'_, LastHeartbeat> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only a heartbeat that is seen to be stored shows another node, since the time of day cannot be trusted.
async fn heartbeat_of_other_node(store: &Store, known: Heartbeat) -> Result<Option<Heartbeat>, StoreError> {
    let until = Instant::now() + WAIT_FOR_OTHER_NODE;
    while store.cluster().is_some() && Instant::now() < until {
        sleep(LOOK_FOR_OTHER_NODE).await;
        if let Some(newer) = store.heartbeat().await?.filter(|&stored| stored != known) {
            return Ok(Some(newer));
        }
    }
    Ok(None)
}
