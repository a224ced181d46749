//! The subscription of a request or a socket to a tournament. It keeps an entrant present.

use tokio::time::{Instant, timeout_at};

use super::handle::TournamentHandle;
use crate::{
    id::GuestId,
    presence::{Connection, Report},
};

/// Dropping it hangs up, unless it is finished.
pub struct TournamentSubscription {
    pub handle: TournamentHandle,
    pub guest: Option<GuestId>,
    pub connection: Connection,
}

impl TournamentSubscription {
    pub fn new(handle: TournamentHandle, guest: Option<GuestId>, report: Report) -> Self {
        Self { connection: Connection::new(handle.services.presence.clone(), report), handle, guest }
    }

    /// Has the tournament look again who is present, if it has this entrant wrong.
    pub fn renew_presence(&mut self) {
        let (key, is_known_present) = self.handle.presence_of(self.guest).unzip();
        let has_hung_up = self.connection.renew_at(key);
        if has_hung_up || is_known_present == Some(false) && self.connection.is_present() {
            self.handle.catch_up_soon();
        }
    }

    /// Ends a request that is answered.
    pub fn finish(mut self) {
        self.renew_presence();
        self.connection.finish();
    }

    /// Waits for a version above `known`, and for the update interval to pass since `sent_at`.
    ///
    /// Their own new game and the tournament's end are due at once.
    pub async fn changed(&mut self, known: u32, sent_at: Instant) {
        while let Ok(latest) = self.handle.latest() {
            self.renew_presence();
            let (tournament, due_at) = (&latest.tournament, sent_at + latest.update_interval());
            let has_new_game =
                latest.number_of(self.guest).is_some_and(|number| tournament.has_new_game(number, known));
            let is_newer = tournament.version() > known;
            if is_newer && (has_new_game || tournament.is_finished() || due_at <= Instant::now()) {
                return;
            }
            let next_revision = self.handle.channel.wait_for_version_above(tournament.revision());
            // Each waiting subscriber would otherwise keep a revision of its own in memory.
            drop(latest);
            if is_newer {
                let _ = timeout_at(due_at, next_revision).await;
            } else {
                next_revision.await;
            }
        }
    }
}

impl Drop for TournamentSubscription {
    fn drop(&mut self) {
        if self.connection.count_at(None) {
            self.handle.catch_up_soon();
        }
    }
}
