//! Runs searches away from the thread that relays moves, in order of arrival and for a bounded time.

mod lane;
mod queue;

use std::time::{Duration, Instant};

use tictactoe_shared::{Analysis, Budget, Level, Position, Square};

use self::{
    lane::Lane,
    queue::{LONGEST_SEARCH, LONGEST_WAIT},
};
use crate::error::Result;

/// The longest that the computer takes over a move, its wait for a thread included.
pub const LONGEST_CHOICE: Duration = LONGEST_WAIT.saturating_add(LONGEST_SEARCH);

/// On a grid of up to this many squares, `casual` takes a few microseconds.
const SMALL_GRID: usize = 25;

/// Gives `search` the longest time that one move or analysis may take, from now.
pub fn with_budget<T>(search: impl FnOnce(&mut Budget) -> T) -> T {
    within(LONGEST_SEARCH, search)
}

fn within<T>(time: Duration, search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    search(&mut Budget::of_time(time, &|| start.elapsed()))
}

/// A lane for each kind of search, so that a flood of one kind holds up no other.
pub struct Thinkers {
    /// For all that takes about a millisecond at most, which includes every search of a classic game.
    brief: Lane,
    sharp: Lane,
    best: Lane,
    analysis: Lane,
}

impl Thinkers {
    fn threads_per_lane() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| ((cores.get() - 1) / 2).clamp(1, 4))
    }

    pub fn new() -> Self {
        let threads = Self::threads_per_lane();
        Self {
            brief: Lane::start("brief", threads),
            sharp: Lane::start("sharp", threads),
            best: Lane::start("best", threads),
            analysis: Lane::start("analysis", threads),
        }
    }

    pub async fn choose(&self, level: Level, position: &Position) -> Result<Option<Square>> {
        let Some(lane) = self.lane_to_choose(level, position) else {
            return Ok(level.choose_without_search(position, &mut rand::rng()));
        };
        let position = position.clone();
        lane.run(move |time| within(time, |budget| level.choose(&position, budget, &mut rand::rng()))).await
    }

    pub async fn analyse(&self, position: &Position) -> Result<Analysis> {
        let lane = if Analysis::is_instant(position) { &self.brief } else { &self.analysis };
        let position = position.clone();
        lane.run(move |time| within(time, |budget| Analysis::of(&position, budget, &mut rand::rng()))).await
    }

    /// `None` if choosing the move takes less time than handing it to another thread would.
    fn lane_to_choose(&self, level: Level, position: &Position) -> Option<&Lane> {
        let is_small = position.rules().size() <= SMALL_GRID;
        match level {
            Level::Random => None,
            Level::Casual if is_small => None,
            Level::Casual => Some(&self.brief),
            _ if Analysis::is_instant(position) => Some(&self.brief),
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
    fn a_move_takes_the_lane_that_suits_its_cost() {
        let thinkers = Thinkers::new();
        let large = Rules::Grid(Grid::new(19, 19, 5, false).unwrap());
        for (level, rules, expected) in [
            (Level::Random, large, None),
            (Level::Casual, Rules::CLASSIC, None),
            (Level::Casual, large, Some(&thinkers.brief)),
            (Level::Casual, Rules::Ultimate, Some(&thinkers.brief)),
            (Level::Sharp, Rules::CLASSIC, Some(&thinkers.brief)),
            (Level::Best, Rules::CLASSIC, Some(&thinkers.brief)),
            (Level::Sharp, large, Some(&thinkers.sharp)),
            (Level::Best, Rules::Ultimate, Some(&thinkers.best)),
        ] {
            let position = Position::new(rules, Start { first: Player::One, mark: Mark::X });
            let lane = thinkers.lane_to_choose(level, &position);
            assert_eq!(lane.map(std::ptr::from_ref), expected.map(std::ptr::from_ref), "{level}, {rules:?}");
        }
    }
}
