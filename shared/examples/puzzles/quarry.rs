//! Finds puzzles that are worth solving, and never the same one twice.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{
    Budget, Position, Preset,
    lessons::{Puzzle, forced_win},
    symmetry::{Pattern, pattern_of},
};

use crate::games::{is_threatened, positions_of_a_game};

/// After this many games with nothing new, there is taken to be nothing.
const MOST_GAMES: usize = 20_000;
/// For finding the win, and for judging any one move. It keeps each answer quick on a phone.
const MOST_STEPS: u64 = 10_000;
/// With fewer first moves than this, guessing would do.
const FEWEST_CHOICES: usize = 6;

pub struct Quarry {
    rng: Xoshiro256PlusPlus,
    taken: HashSet<(&'static str, Pattern)>,
}

impl Quarry {
    pub fn new(seed: u64, made_before: &[Puzzle]) -> Self {
        Self {
            // Other games than before, whose puzzles are taken.
            rng: Xoshiro256PlusPlus::seed_from_u64(seed + made_before.len() as u64),
            taken: made_before
                .iter()
                .map(|puzzle| (puzzle.game.id(), pattern_of(&puzzle.position)))
                .collect(),
        }
    }

    /// Each comes from a game of its own, so that none is another's continuation.
    pub fn find(&mut self, game: Preset, moves: u16) -> Option<Puzzle> {
        (0..MOST_GAMES).find_map(|_| {
            let mut positions = positions_of_a_game(game, &mut self.rng).into_iter();
            let position = positions.rfind(|position| {
                is_good_puzzle(position, moves) && self.taken.insert((game.id(), pattern_of(position)))
            })?;
            Some(Puzzle { game, moves, position })
        })
    }
}

/// Whether the quickest win takes exactly `moves`, and has to be looked for.
fn is_good_puzzle(position: &Position, moves: u16) -> bool {
    if quickly(|budget| forced_win::length(position, moves, budget)) != Some(Some(moves)) {
        return false;
    }
    let choices = position.legal().count();
    // 3×3 has too few positions to be as choosy.
    let is_small = position.rules().size() == 9;
    if !is_small
        && (choices < FEWEST_CHOICES || position.legal().any(|square| is_threatened(position, square)))
    {
        return false;
    }
    let most_wins = if is_small { choices - 1 } else { (choices / 4).min(2) };
    let count = |wins: usize, square| {
        let is_win = quickly(|budget| forced_win::begins_with(position, square, moves, budget))?;
        Some(wins + usize::from(is_win)).filter(|&wins| wins <= most_wins)
    };
    position.legal().try_fold(0, count).is_some()
}

/// `None` if the search was cut short, so that its answer proves nothing.
fn quickly<T>(search: impl FnOnce(&mut Budget) -> T) -> Option<T> {
    let mut budget = Budget::of_steps(MOST_STEPS);
    Some(search(&mut budget)).filter(|_| budget.steps() < MOST_STEPS)
}
