//! The subscription of a socket or a long poll to a tournament. It keeps an entrant counted as present.

use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::handle::TournamentHandle;
use crate::id::GuestId;

/// Dropping it counts as hanging up, unless `guest` has been cleared.
pub struct TournamentSubscription {
    pub handle: TournamentHandle,
    pub guest: Option<GuestId>,
    /// When the server stops, the entrant has not hung up.
    pub stopping: CancellationToken,
}

impl TournamentSubscription {
    /// Waits for a version above `known`, and for the update interval to pass since `sent_at`.
    ///
    /// Their own new game and the tournament's end are due at once.
    pub async fn changed(&self, known: u32, sent_at: Instant) {
        while let Ok(latest) = self.handle.latest() {
            self.handle.record_presence(self.guest);
            let (tournament, due_at) = (&latest.tournament, sent_at + latest.update_interval());
            let has_new_game =
                latest.number_of(self.guest).is_some_and(|number| tournament.has_new_game(number, known));
            let recheck_at = match tournament.version() > known {
                true if has_new_game || tournament.is_finished() || due_at <= Instant::now() => return,
                true => due_at,
                false => Instant::now() + self.handle.services.timeouts.entrant_presence / 3,
            };
            let revision = tournament.revision();
            // Each waiting subscriber would otherwise keep a revision of its own in memory.
            drop(latest);
            let _ = timeout_at(recheck_at, self.handle.channel.wait_for_version_above(revision)).await;
        }
    }
}

impl Drop for TournamentSubscription {
    fn drop(&mut self) {
        if !self.stopping.is_cancelled() {
            self.handle.record_hang_up(self.guest);
        }
    }
}
