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

/// Gives `search` the time that one move or analysis may take, from now.
pub fn with_budget<T>(search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    search(&mut Budget::of_time(SEARCH_TIME, &|| start.elapsed()))
}

/// A lane for each kind of search, so that a flood of one kind holds up no other.
pub struct Thinkers {
    sharp: Lane,
    best: Lane,
    analysis: Lane,
}

struct Lane {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Thinkers {
    /// The threads of each lane. They leave a core for everything else wherever there are several.
    fn threads_per_lane() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| ((cores.get() - 1) / 2).clamp(1, 4))
    }

    pub fn most_threads() -> usize {
        3 * Self::threads_per_lane()
    }

    pub fn new() -> Self {
        // No more may wait than can start within the longest wait. `sharp` takes milliseconds.
        Self { sharp: Lane::new(100), best: Lane::new(4), analysis: Lane::new(4) }
    }

    pub async fn choose(&self, level: Level, position: &Position) -> Result<Option<Square>> {
        let quick = level.choose_without_search(position, &mut rand::rng());
        if quick.is_some() {
            return Ok(quick);
        }
        let lane = if level == Level::Best { &self.best } else { &self.sharp };
        lane.run(position, move |position, budget| level.choose(position, budget, &mut rand::rng())).await
    }

    pub async fn analyse(&self, position: &Position) -> Result<Analysis> {
        self.analysis.run(position, |position, budget| Analysis::of(position, budget, &mut rand::rng())).await
    }
}

impl Lane {
    fn new(waiting_per_thread: usize) -> Self {
        let threads = Thinkers::threads_per_lane();
        Self {
            running: Arc::new(Semaphore::new(threads)),
            waiting: Semaphore::new(threads * waiting_per_thread),
        }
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
