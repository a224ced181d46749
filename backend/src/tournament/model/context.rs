//! The inputs of a change, other than the tournament, its events and randomness.

use crate::{game::Policy, time::Moment};

#[derive(Clone, Copy)]
pub struct EventContext {
    pub now: Moment,
    pub policy: Policy,
}
