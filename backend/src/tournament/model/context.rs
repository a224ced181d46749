//! The inputs of a change, other than the tournament, its events and randomness.

use std::time::Duration;

use super::entrant::EntrantPresence;
use crate::{game::Policy, time::Moment};

#[derive(Clone, Copy)]
pub struct EventContext {
    pub now: Moment,
    pub policy: Policy,
    /// How long an entrant counts as present after they were last seen.
    pub presence_timeout: Duration,
}

impl EventContext {
    /// The presence of someone who has just been seen.
    pub(super) fn here(self) -> EntrantPresence {
        EntrantPresence::HereUntil(self.now.play_time() + self.presence_timeout)
    }
}
