//! Who plays whom next, and who starts. `tests` states what must hold.

mod arena;
mod candidate;
mod history;
mod round_robin;
#[cfg(test)]
mod tests;

pub(super) use self::{
    candidate::{Availability, Candidate, PairingPlan},
    history::{Pairing, PairingHistory},
    round_robin::games_left,
};
use super::settings::Schedule;
use crate::time::PlayTime;

/// `candidates` has every entrant, in order of arrival.
pub(super) fn pair(schedule: Schedule, candidates: &[Candidate], now: PlayTime) -> PairingPlan {
    let plan = match schedule {
        Schedule::Arena { .. } => arena::pair(candidates, now),
        Schedule::RoundRobin { games } => round_robin::pair(candidates, games),
    };
    let end_of_a_rest = candidates.iter().filter_map(Candidate::rests_until);
    PairingPlan { again_at: end_of_a_rest.chain(plan.again_at).min(), ..plan }
}
