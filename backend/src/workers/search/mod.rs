//! Runs searches away from the thread that relays moves, in order of arrival and for a bounded time.

mod queue;
mod thread_pool;

use std::time::{Duration, Instant};

use tictactoe_shared::{Analysis, Budget, Level, Position, Square};

use self::{
    queue::{MAX_SEARCH_TIME, MAX_WAIT},
    thread_pool::ThreadPool,
};
use crate::error::Result;

/// The longest that the computer takes over a move, its wait for a thread included.
pub const MAX_MOVE_TIME: Duration = MAX_WAIT.saturating_add(MAX_SEARCH_TIME);

/// On a grid of up to this many squares, `casual` takes a few microseconds.
const SMALL_GRID: usize = 25;

/// Returns `search` the longest time that one move or analysis may take, from now.
pub fn with_budget<T>(search: impl FnOnce(&mut Budget) -> T) -> T {
    within(MAX_SEARCH_TIME, search)
}

fn within<T>(time: Duration, search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    search(&mut Budget::of_time(time, &|| start.elapsed()))
}

/// A pool for each kind of search, so that a flood of one kind holds up no other.
pub struct SearchPool {
    /// For all that takes about a millisecond at most, which includes every search of a classic game.
    fast: ThreadPool,
    sharp: ThreadPool,
    best: ThreadPool,
    analysis: ThreadPool,
}

impl SearchPool {
    fn threads_per_pool() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| ((cores.get() - 1) / 2).clamp(1, 4))
    }

    pub fn new() -> Self {
        let threads = Self::threads_per_pool();
        Self {
            fast: ThreadPool::start("brief", threads),
            sharp: ThreadPool::start("sharp", threads),
            best: ThreadPool::start("best", threads),
            analysis: ThreadPool::start("analysis", threads),
        }
    }

    pub async fn choose(&self, level: Level, position: &Position) -> Result<Option<Square>> {
        let Some(pool) = self.pool_for_move(level, position) else {
            return Ok(level.choose_without_search(position, &mut rand::rng()));
        };
        let position = position.clone();
        pool.run(move |time| within(time, |budget| level.choose(&position, budget, &mut rand::rng()))).await
    }

    pub async fn analyse(&self, position: &Position) -> Result<Analysis> {
        let pool = if Analysis::is_instant(position) { &self.fast } else { &self.analysis };
        let position = position.clone();
        pool.run(move |time| within(time, |budget| Analysis::of(&position, budget, &mut rand::rng()))).await
    }

    /// `None` if choosing the move takes less time than handing it to another thread would.
    fn pool_for_move(&self, level: Level, position: &Position) -> Option<&ThreadPool> {
        let is_small = position.rules().size() <= SMALL_GRID;
        match level {
            Level::Random => None,
            Level::Casual if is_small => None,
            Level::Casual => Some(&self.fast),
            _ if Analysis::is_instant(position) => Some(&self.fast),
            Level::Sharp => Some(&self.sharp),
            _ => Some(&self.best),
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::{Grid, Mark, Player, Rules, Start};

    use super::*;

    #[test]
    fn a_move_takes_the_pool_that_suits_its_cost() {
        let search_pool = SearchPool::new();
        let large = Rules::Grid(Grid::new(19, 19, 5, false).unwrap());
        for (level, rules, expected) in [
            (Level::Random, large, None),
            (Level::Casual, Rules::CLASSIC, None),
            (Level::Casual, large, Some(&search_pool.fast)),
            (Level::Casual, Rules::Ultimate, Some(&search_pool.fast)),
            (Level::Sharp, Rules::CLASSIC, Some(&search_pool.fast)),
            (Level::Best, Rules::CLASSIC, Some(&search_pool.fast)),
            (Level::Sharp, large, Some(&search_pool.sharp)),
            (Level::Best, Rules::Ultimate, Some(&search_pool.best)),
        ] {
            let position = Position::new(rules, Start { first: Player::One, mark: Mark::X });
            let pool = search_pool.pool_for_move(level, &position);
            assert_eq!(pool.map(std::ptr::from_ref), expected.map(std::ptr::from_ref), "{level}, {rules:?}");
        }
    }
}
