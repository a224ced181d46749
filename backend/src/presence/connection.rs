//! The part that a socket or a long poll has in its guest's presence.

use std::sync::Arc;

use super::{
    lease::{PresenceKey, Report},
    tracker::PresenceTracker,
};

/// Dropping it hangs up.
pub struct Connection {
    tracker: Arc<PresenceTracker>,
    pub report: Report,
    /// Where it counts, if anywhere.
    key: Option<PresenceKey>,
}

impl Connection {
    pub fn new(tracker: Arc<PresenceTracker>, report: Report) -> Self {
        Self { tracker, report, key: None }
    }

    pub fn is_present(&self) -> bool {
        self.report == Report::Missing || self.tracker.is_current(self.report)
    }

    /// Counts at `key` from now on, as far as the report allows. Returns whether it has hung up somewhere for that.
    pub fn count_at(&mut self, key: Option<PresenceKey>) -> bool {
        let key = key.filter(|_| self.is_present());
        if key == self.key {
            return false;
        }
        key.inspect(|&key| self.tracker.connect(key, self.report));
        std::mem::replace(&mut self.key, key).inspect(|&old| self.tracker.disconnect(old, true)).is_some()
    }

    /// The same, for a client that has just shown that it is still connected.
    pub fn renew_at(&mut self, key: Option<PresenceKey>) -> bool {
        let has_hung_up = self.count_at(key);
        self.key.inspect(|&key| self.tracker.record(key, self.report));
        has_hung_up
    }

    /// Ends a long poll that is answered. A guest who has left meanwhile stays away.
    pub fn finish(&mut self) {
        if let Some(key) = self.key.take() {
            if self.tracker.is_present_here(key) {
                self.tracker.record(key, self.report);
            }
            self.tracker.disconnect(key, false);
        }
    }

    /// Returns once every node can know.
    pub async fn hang_up(&mut self) {
        if self.count_at(None) {
            // The tracker tries again after a failure.
            let _ = self.tracker.flush().await;
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.count_at(None);
    }
}
