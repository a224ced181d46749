//! The stay of a socket or a long poll at a tournament. It keeps an entrant counted as there.

use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::handle::TournamentHandle;
use crate::id::GuestId;

/// Dropping it counts as hanging up, unless `guest` has been cleared.
pub struct TournamentSubscription {
    pub handle: TournamentHandle,
    pub guest: Option<GuestId>,
    /// A server that stops ends every stay itself.
    pub stopping: CancellationToken,
}

impl TournamentSubscription {
    /// Waits until there is a version above `known`, and the follower, who last had one at `told_at`, is due it.
    ///
    /// Their own new game and the tournament's end are due at once.
    pub async fn changed(&self, known: u32, told_at: Instant) {
        while let Ok(latest) = self.handle.latest() {
            self.handle.note_presence(self.guest);
            let (tournament, rested_at) = (&latest.tournament, told_at + latest.follower_rest());
            let has_new_game =
                latest.number_of(self.guest).is_some_and(|number| tournament.has_new_game(number, known));
            let look_again_at = match tournament.version() > known {
                true if has_new_game || tournament.is_finished() || rested_at <= Instant::now() => return,
                true => rested_at,
                false => Instant::now() + self.handle.services.timeouts.entrant_presence / 3,
            };
            let revision = tournament.revision();
            // Each waiting follower would otherwise keep a revision of its own in memory.
            drop(latest);
            let _ = timeout_at(look_again_at, self.handle.channel.wait_for_version_above(revision)).await;
        }
    }
}

impl Drop for TournamentSubscription {
    fn drop(&mut self) {
        if !self.stopping.is_cancelled() {
            self.handle.note_hang_up(self.guest);
        }
    }
}
