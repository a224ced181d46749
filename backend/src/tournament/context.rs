//! All that a tournament needs from the world, apart from randomness.

use std::time::Duration;

use super::entrant::Presence;
use crate::{hosted::Policy, time::Moment};

#[derive(Clone, Copy)]
pub struct Context {
    pub now: Moment,
    pub policy: Policy,
    /// How long an entrant counts as there after a sign of life.
    pub patience: Duration,
}

impl Context {
    /// The presence of someone who has just shown a sign of life.
    pub(super) fn here(self) -> Presence {
        Presence::HereUntil(self.now.play_time() + self.patience)
    }
}
