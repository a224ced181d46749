//! The moves that this node has answered with 503, until their games have been given time for another try.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{id::Id, time::PlayTime};

/// Anyone can make up games while the database is down. Beyond this many, the failure is an outage anyway.
const MAX_GAMES: usize = 100_000;

/// For each game, when the first of them arrived.
#[derive(Default)]
pub struct FailedMoves(Mutex<HashMap<Id, PlayTime>>);

impl FailedMoves {
    pub fn add(&self, game: Id, arrived: PlayTime) {
        let mut arrivals = self.arrivals();
        if arrivals.len() < MAX_GAMES {
            arrivals.entry(game).or_insert(arrived);
        }
    }

    pub(super) fn arrival(&self, game: Id) -> Option<PlayTime> {
        self.arrivals().get(&game).copied()
    }

    pub(super) fn remove(&self, game: Id) {
        self.arrivals().remove(&game);
    }

    pub(super) fn games(&self, limit: u32) -> Vec<Id> {
        self.arrivals().keys().copied().take(limit as usize).collect()
    }

    fn arrivals(&self) -> MutexGuard<'_, HashMap<Id, PlayTime>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
