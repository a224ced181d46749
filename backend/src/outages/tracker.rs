//! Keeps the record of outages in the store, and derives play time from it.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::sleep;

use super::uptime::Uptime;
use crate::{
    error::Result,
    store::{Store, StoreError},
    time::{Clock, Moment, Time, Timeouts},
    workers::SingleFlight,
};

/// For a turn that ends later than this, a few seconds either way do not matter.
const MAX_ALERT: Duration = Duration::from_secs(60 * 60);
const MIN_ALERT: Duration = Duration::from_secs(10);

pub struct OutageTracker {
    store: Arc<Store>,
    clock: Clock,
    timeouts: Timeouts,
    /// How long after a command a turn without a clock may still be running.
    alert_after_command: Duration,
    state: Mutex<TrackerState>,
    /// Only one heartbeat can be written at a time, so the commands that need one share it.
    sync_for_commands: SingleFlight<Moment, StoreError>,
}

#[derive(Clone, Copy)]
struct TrackerState {
    uptime: Uptime,
    database: DatabaseStatus,
    /// When the node began to wait for the record, if it is waiting.
    waiting_since: Option<Time>,
    /// What this node will ask for in its next heartbeat.
    alert_until: Time,
}

/// How this node's last attempt to keep the record went.
#[derive(Clone, Copy, PartialEq)]
enum DatabaseStatus {
    /// It has just started, and there are no other nodes. So the server was down, however briefly.
    Restarted,
    /// It failed, was slow, or has yet to try. Other nodes may have served meanwhile.
    Lost,
    Connected,
}

impl OutageTracker {
    pub async fn start(
        store: Arc<Store>,
        clock: Clock,
        timeouts: Timeouts,
        claim_after: Option<Duration>,
    ) -> Self {
        let database =
            if store.cluster().is_some() { DatabaseStatus::Lost } else { DatabaseStatus::Restarted };
        let state = Mutex::new(TrackerState {
            uptime: Uptime::default(),
            database,
            waiting_since: None,
            alert_until: Time::EPOCH,
        });
        let alert_after_command = claim_after.unwrap_or_default().clamp(MIN_ALERT, MAX_ALERT);
        let outages = Self {
            store,
            clock,
            timeouts,
            alert_after_command,
            state,
            sync_for_commands: SingleFlight::new(),
        };
        // A server with a full disk can still show games, and the outage goes on until a heartbeat is written.
        let _ = outages.sync().await;
        outages
    }

    /// The moment to show games by. While heartbeats are missing, it assumes an outage.
    pub fn now(&self) -> Moment {
        let now = self.clock.now();
        let (database, TrackerState { uptime, .. }) = (self.database(now), *self.state());
        let is_down = match database {
            DatabaseStatus::Connected => self.has_missed_heartbeat(uptime, database, now),
            // Even an idle server says so at once.
            DatabaseStatus::Restarted | DatabaseStatus::Lost => !self.is_recent(uptime, now),
        };
        if is_down { uptime.down_until_about(now).at(now) } else { uptime.at(now) }
    }

    /// The moment to apply commands at, on which every node agrees. While games are played this needs no query.
    pub async fn confirmed_now(&self) -> Result<Moment> {
        let now = self.clock.now();
        let TrackerState { uptime, database, .. } = self.stay_alert_until(now + self.alert_after_command);
        if database != DatabaseStatus::Restarted && uptime.is_alert() && self.is_recent(uptime, now) {
            return Ok(uptime.at(now));
        }
        // Boxed, to keep the future of every other command small.
        Ok(Box::pin(self.sync_for_commands.run(self.sync())).await?)
    }

    /// Keeps the record forever, and calls `on_shift` whenever an outage has moved the games' times.
    pub async fn run(&self, on_shift: impl Fn()) {
        let write_heartbeats = async {
            loop {
                sleep(self.timeouts.tick).await;
                let _ = self.sync().await;
            }
        };
        // This is apart from the record, since a call to a database that is down may hang.
        let notify = async {
            let mut notified_of = self.now().resumed_at;
            loop {
                sleep(self.timeouts.tick).await;
                let resumed_at = self.now().resumed_at;
                if resumed_at != notified_of {
                    notified_of = resumed_at;
                    on_shift();
                }
            }
        };
        tokio::join!(write_heartbeats, notify);
    }

    async fn sync(&self) -> Result<Moment, StoreError> {
        self.state().waiting_since.get_or_insert(self.clock.now());
        let synced = self.read_and_write_heartbeat().await;
        let mut state = self.state();
        state.waiting_since = None;
        match synced {
            // The heartbeat was slow to commit, so the next one must check the gap for an outage.
            Ok(moment) if self.is_slow(moment.time, self.clock.now()) => {
                state.database = DatabaseStatus::Lost
            }
            Ok(_) => state.database = DatabaseStatus::Connected,
            Err(_) if state.database == DatabaseStatus::Connected => state.database = DatabaseStatus::Lost,
            Err(_) => {}
        }
        synced
    }

    /// A lost race is tried again, and then finds that the winner has written the heartbeat.
    async fn read_and_write_heartbeat(&self) -> Result<Moment, StoreError> {
        loop {
            let (stored, next_deadline) = self.store.uptime().await?;
            let mut now = self.clock.now();
            let horizon = stored.at(now).play_time() + MAX_ALERT;
            if next_deadline.is_some_and(|deadline| deadline < horizon) {
                self.stay_alert_until(now + MIN_ALERT);
            }
            if self.bring_up_to_date(stored, now) != stored {
                // A heartbeat means that moves can be stored, so any wait for the probe belongs to the gap before it.
                self.store.probe_games().await?;
                now = self.clock.now();
            }
            let uptime = self.bring_up_to_date(stored, now);
            if uptime == stored || self.store.replace_uptime(stored, uptime).await? {
                let before = std::mem::replace(&mut self.state().uptime, uptime);
                // A start is not logged. Other outages are, since nothing else shows that a database is very slow.
                if before != Uptime::default() && uptime.downtime_ms > stored.downtime_ms {
                    let milliseconds = uptime.downtime_ms - stored.downtime_ms;
                    tracing::warn!(milliseconds, "the clocks stood still for an outage");
                }
                return Ok(uptime.at(now));
            }
        }
    }

    /// The record with any heartbeat that is due, and any outage before it.
    fn bring_up_to_date(&self, stored: Uptime, now: Time) -> Uptime {
        let database = self.database(now);
        let was_down = self.has_missed_heartbeat(stored, database, now);
        if was_down && stored.is_alert() {
            // The turns without a clock start again.
            self.stay_alert_until(now + self.alert_after_command);
        }
        let alert_until = self.state().alert_until;
        let is_due = now >= stored.next_heartbeat_at(&self.timeouts)
            || (!stored.is_alert() && alert_until > stored.alive_at.max(now));
        match (was_down, is_due) {
            (true, _) => stored.down_until(now).with_heartbeat(now, alert_until),
            (false, true) => stored.with_heartbeat(now, alert_until),
            (false, false) => stored,
        }
    }

    /// A database that hangs is lost as surely as one that fails.
    fn database(&self, now: Time) -> DatabaseStatus {
        let TrackerState { database, waiting_since, .. } = *self.state();
        let hangs = waiting_since.is_some_and(|since| self.is_slow(since, now));
        if hangs && database == DatabaseStatus::Connected { DatabaseStatus::Lost } else { database }
    }

    fn is_slow(&self, began: Time, now: Time) -> bool {
        now > began + self.timeouts.slow_sync
    }

    fn has_missed_heartbeat(&self, uptime: Uptime, database: DatabaseStatus, now: Time) -> bool {
        let due = uptime.next_heartbeat_at(&self.timeouts);
        match database {
            DatabaseStatus::Restarted => true,
            DatabaseStatus::Lost => now > due + self.timeouts.uptime_grace,
            DatabaseStatus::Connected => now > due + self.timeouts.stall,
        }
    }

    /// Whether it is too soon after this heartbeat for any node to have found an outage.
    fn is_recent(&self, uptime: Uptime, now: Time) -> bool {
        now <= uptime.alive_at + self.timeouts.uptime_heartbeat + self.timeouts.uptime_grace
    }

    fn stay_alert_until(&self, until: Time) -> TrackerState {
        let mut state = self.state();
        state.alert_until = state.alert_until.max(until);
        *state
    }

    fn state(&self) -> MutexGuard<'_, TrackerState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
