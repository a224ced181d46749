//! The moves that have reached this node but not their games. One that arrived in time must not lose on time.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{id::Id, time::PlayTime};

/// Anyone can make up games while the database is down. Beyond this many, the failure is an outage anyway.
const MAX_FAILED: usize = 100_000;

#[derive(Default)]
pub struct PendingMoves(Mutex<Arrivals>);

/// When each move arrived, by game.
#[derive(Default)]
struct Arrivals {
    unanswered: HashMap<Id, Vec<PlayTime>>,
    /// The first that was answered with 503, until its game has been given time for another try.
    failed: HashMap<Id, PlayTime>,
}

/// A move is unanswered until this is dropped.
pub struct UnansweredMove<'a> {
    pending: &'a PendingMoves,
    game: Id,
    arrived: PlayTime,
}

impl PendingMoves {
    pub fn begin(&self, game: Id, arrived: PlayTime) -> UnansweredMove<'_> {
        self.arrivals().unanswered.entry(game).or_default().push(arrived);
        UnansweredMove { pending: self, game, arrived }
    }

    pub fn add_failed(&self, game: Id, arrived: PlayTime) {
        let failed = &mut self.arrivals().failed;
        if failed.len() < MAX_FAILED {
            failed.entry(game).and_modify(|first| *first = arrived.min(*first)).or_insert(arrived);
        }
    }

    pub(super) fn first_arrival(&self, game: Id) -> Option<PlayTime> {
        let Arrivals { unanswered, failed } = &*self.arrivals();
        unanswered.get(&game).into_iter().flatten().chain(failed.get(&game)).min().copied()
    }

    pub(super) fn failed_arrival(&self, game: Id) -> Option<PlayTime> {
        self.arrivals().failed.get(&game).copied()
    }

    pub(super) fn remove_failed(&self, game: Id) {
        self.arrivals().failed.remove(&game);
    }

    pub(super) fn games_with_failed(&self, limit: u32) -> Vec<Id> {
        self.arrivals().failed.keys().copied().take(limit as usize).collect()
    }

    fn arrivals(&self) -> MutexGuard<'_, Arrivals> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for UnansweredMove<'_> {
    fn drop(&mut self) {
        let unanswered = &mut self.pending.arrivals().unanswered;
        let mut others = unanswered.remove(&self.game).unwrap_or_default();
        if let Some(index) = others.iter().position(|&arrived| arrived == self.arrived) {
            others.swap_remove(index);
        }
        if !others.is_empty() {
            unanswered.insert(self.game, others);
        }
    }
}
