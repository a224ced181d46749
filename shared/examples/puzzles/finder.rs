//! Finds puzzles that are worth solving, and never the same one twice.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{
    Budget, Position, Preset,
    lessons::{Puzzle, forced_win},
    symmetry::{CanonicalPattern, canonical_pattern},
};

use crate::games::{is_threatened, positions_of_a_game};

/// After this many games with nothing new, there is taken to be nothing.
const MAX_GAMES: usize = 20_000;
/// For finding the win, and for judging any one move. It keeps each answer quick on a phone.
const MAX_STEPS: u64 = 10_000;
/// With fewer first moves than this, guessing would do.
const MIN_CHOICES: usize = 6;

pub struct PuzzleFinder {
    rng: Xoshiro256PlusPlus,
    /// By game and length, the puzzles so far in any orientation.
    patterns: HashSet<(&'static str, u16, CanonicalPattern)>,
    /// By game, their boards as they are shown.
    boards: HashSet<(&'static str, Vec<String>)>,
}

impl PuzzleFinder {
    pub fn new(seed: u64, made_before: &[Puzzle]) -> Self {
        // Other games than before, whose puzzles are taken.
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed + made_before.len() as u64);
        let mut finder = Self { rng, patterns: HashSet::new(), boards: HashSet::new() };
        for Puzzle { game, moves, position } in made_before {
            finder.boards.insert((game.id(), position.rows()));
            finder.patterns.insert((game.id(), *moves, canonical_pattern(position)));
        }
        finder
    }

    /// Each comes from a game of its own, so that none is another's continuation.
    pub fn find(&mut self, game: Preset, moves: u16) -> Option<Puzzle> {
        (0..MAX_GAMES).find_map(|_| {
            let mut positions = positions_of_a_game(game, &mut self.rng).into_iter();
            let position = positions.rfind(|position| {
                !self.boards.contains(&(game.id(), position.rows()))
                    && is_good_puzzle(position, moves)
                    && self.patterns.insert((game.id(), moves, canonical_pattern(position)))
            })?;
            self.boards.insert((game.id(), position.rows()));
            Some(Puzzle { game, moves, position })
        })
    }

    /// As `find`, but once all are taken each comes again, rotated or mirrored.
    pub fn find_or_rotate(&mut self, game: Preset, moves: u16) -> Option<Puzzle> {
        self.find(game, moves).or_else(|| {
            self.patterns.retain(|&(id, length, _)| (id, length) != (game.id(), moves));
            self.find(game, moves)
        })
    }
}

/// Whether the quickest win takes exactly `moves`, and has to be looked for.
fn is_good_puzzle(position: &Position, moves: u16) -> bool {
    if within_budget(|budget| forced_win::length(position, moves, budget)) != Some(Some(moves)) {
        return false;
    }
    let choices = position.legal().count();
    // 3×3 has too few positions to be as choosy.
    let is_small = position.rules().size() == 9;
    if !is_small && (choices < MIN_CHOICES || position.legal().any(|square| is_threatened(position, square)))
    {
        return false;
    }
    let max_wins = if is_small { choices - 1 } else { (choices / 4).min(2) };
    let count = |wins: usize, square| {
        let is_win = within_budget(|budget| forced_win::begins_with(position, square, moves, budget))?;
        Some(wins + usize::from(is_win)).filter(|&wins| wins <= max_wins)
    };
    position.legal().try_fold(0, count).is_some()
}

/// `None` if the search was cut short, so that its answer proves nothing.
fn within_budget<T>(search: impl FnOnce(&mut Budget) -> T) -> Option<T> {
    let mut budget = Budget::of_steps(MAX_STEPS);
    Some(search(&mut budget)).filter(|_| budget.steps() < MAX_STEPS)
}
