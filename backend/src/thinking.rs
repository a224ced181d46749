//! Runs searches away from the thread that relays moves, a few at a time and for a bounded time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tictactoe_shared::{Analysis, Budget, Level, Position, Square};
use tokio::{sync::Semaphore, time::timeout};

use crate::error::{Error, Result};

/// Leaves room within a second for the commit and the answer.
const SEARCH_TIME: Duration = Duration::from_millis(900);
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const WAITING_PER_THREAD: usize = 40;

/// Gives `search` the time that one move or analysis may take, from now.
pub fn with_budget<T>(search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    search(&mut Budget::of_time(SEARCH_TIME, &|| start.elapsed()))
}

pub struct Thinkers {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Thinkers {
    /// One core is left for everything else.
    pub fn threads() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 8))
    }

    pub fn new() -> Self {
        Self {
            running: Arc::new(Semaphore::new(Self::threads())),
            waiting: Semaphore::new(Self::threads() * WAITING_PER_THREAD),
        }
    }

    pub async fn choose(&self, level: Level, position: &Position) -> Result<Option<Square>> {
        let quick = level.choose_without_search(position, &mut rand::rng());
        if quick.is_some() {
            return Ok(quick);
        }
        self.run(position, move |position, budget| level.choose(position, budget, &mut rand::rng())).await
    }

    pub async fn analyse(&self, position: &Position) -> Result<Analysis> {
        self.run(position, |position, budget| Analysis::of(position, budget, &mut rand::rng())).await
    }

    async fn run<T: Send + 'static>(
        &self,
        position: &Position,
        search: impl FnOnce(&Position, &mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        // So that a classic game never queues behind a long search.
        if Analysis::is_instant(position) {
            return Ok(with_budget(|budget| search(position, budget)));
        }
        let busy = || Error::unavailable("the server is busy with other searches; try again in a moment");
        let place_in_line = self.waiting.try_acquire().map_err(|_| busy())?;
        let thread = timeout(LONGEST_WAIT, self.running.clone().acquire_owned())
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or_else(busy)?;
        drop(place_in_line);
        let position = position.clone();
        let searching = tokio::task::spawn_blocking(move || {
            // Held here, since the search goes on even if its caller hangs up.
            let _thread = thread;
            with_budget(|budget| search(&position, budget))
        });
        searching.await.map_err(Error::internal)
    }
}
