//! All that a tournament needs from the world, apart from randomness.

use std::time::Duration;

use super::entrant::EntrantPresence;
use crate::{game::Policy, time::Moment};

#[derive(Clone, Copy)]
pub struct TournamentContext {
    pub now: Moment,
    pub policy: Policy,
    /// How long an entrant counts as there after a sign of life.
    pub presence_timeout: Duration,
}

impl TournamentContext {
    /// The presence of someone who has just shown a sign of life.
    pub(super) fn here(self) -> EntrantPresence {
        EntrantPresence::HereUntil(self.now.play_time() + self.presence_timeout)
    }
}
