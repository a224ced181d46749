//! Searches for the positions that are slowest to solve, since no budget can cut that search short.
//!
//! It samples every grid, and then changes the hardest samples little by little to make them harder.

use std::{cmp::Reverse, time::Instant};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use tictactoe_shared::{Analysis, Budget, Grid, Level, Position, Rules, Square, Start};

use crate::{Rng, grid};

/// Small grids have the most lines through their free squares, so they get the most samples.
const SMALL_GRID: usize = 42;
const SAMPLES_OF_SMALL_GRID: usize = 4;
const CLIMBERS: usize = 3;
const CHANGES_PER_CLIMBER: usize = 40;

type SearchFn = fn(&Position, &mut Budget, &mut Rng);

pub fn run(free: usize, seed: u64) {
    let rng = &mut Rng::seed_from_u64(seed);
    let best: SearchFn = |position, budget, rng| _ = Level::Best.choose(position, budget, rng);
    let analysis: SearchFn = |position, budget, rng| _ = Analysis::of(position, budget, rng);
    let samples: Vec<Position> = rules_to_sample().filter_map(|rules| sample(rules, free, rng)).collect();
    for (name, search) in [("best", best), ("analysis", analysis)] {
        let hardest = hardest(&samples, search, rng);
        let start = Instant::now();
        let steps = steps(&hardest, search);
        println!(
            "{name}, {free} free, from {} samples: {steps} steps in {:.1?}\n    {:?} {:?}",
            samples.len(),
            start.elapsed(),
            hardest.rules(),
            hardest.rows()
        );
    }
}

/// Every shape, line and way to win. A grid turned on its side plays the same, so it comes once.
fn rules_to_sample() -> impl Iterator<Item = Rules> {
    let shapes = (Grid::MIN_SIDE..=Grid::MAX_SIDE)
        .flat_map(|height| (Grid::MIN_SIDE..=height).map(move |width| (width, height)));
    shapes
        .flat_map(|(width, height)| (Grid::MIN_SIDE..=height).map(move |line| (width, height, line)))
        .flat_map(|(width, height, line)| [false, true].map(|misere| grid(width, height, line, misere)))
        .flat_map(|rules| vec![rules; if rules.size() <= SMALL_GRID { SAMPLES_OF_SMALL_GRID } else { 1 }])
}

/// Fills the grid from the outside in, so that the free squares lie together.
/// `None` if it is too small, or a line is forced.
fn sample(rules: Rules, free: usize, rng: &mut Rng) -> Option<Position> {
    let (width, centre) = (rules.width(), rng.random_range(0..rules.size()));
    let mut squares: Vec<Square> = rules.squares().collect();
    squares.shuffle(rng);
    squares.sort_by_cached_key(|square| {
        let across = (square.index() % width).abs_diff(centre % width);
        let down = (square.index() / width).abs_diff(centre / width);
        Reverse(across.max(down) + rng.random_range(0..3))
    });
    let mut position = Position::new(rules, Start::X_FIRST);
    while squares.len() > free {
        let goes_on = |&square: &Square| position.after(square).is_ok_and(|next| !next.is_over());
        let square = squares.remove(squares.iter().position(goes_on)?);
        position.play(square).unwrap();
    }
    (squares.len() == free).then_some(position)
}

fn steps(position: &Position, search: SearchFn) -> u64 {
    let mut budget = Budget::of_steps(1);
    search(position, &mut budget, &mut Rng::seed_from_u64(1));
    budget.steps()
}

fn hardest(samples: &[Position], search: SearchFn, rng: &mut Rng) -> Position {
    let mut ranked: Vec<&Position> = samples.iter().collect();
    ranked.sort_by_cached_key(|position| Reverse(steps(position, search)));
    ranked.dedup_by_key(|position| position.rules());
    let climbed = ranked.into_iter().take(CLIMBERS).map(|position| climb(position, search, rng));
    climbed.max_by_key(|&(steps, _)| steps).unwrap().1
}

/// Keeps each change that makes the position no easier.
fn climb(start: &Position, search: SearchFn, rng: &mut Rng) -> (u64, Position) {
    let mut hardest = (steps(start, search), start.clone());
    for _ in 0..CHANGES_PER_CLIMBER {
        let Some(changed) = with_a_mark_moved(&hardest.1, rng) else { continue };
        let steps = steps(&changed, search);
        if steps >= hardest.0 {
            hardest = (steps, changed);
        }
    }
    hardest
}

/// Swaps a mark with whatever is on another square. `None` if there is no mark, or that makes a line.
fn with_a_mark_moved(position: &Position, rng: &mut Rng) -> Option<Position> {
    let played = position.moves().len();
    if played == 0 {
        return None;
    }
    let mut squares: Vec<Square> = position.moves().iter().copied().chain(position.legal()).collect();
    squares.swap(rng.random_range(0..played), rng.random_range(0..position.rules().size()));
    Position::from_moves(position.rules(), Start::X_FIRST, &squares[..played])
        .ok()
        .filter(|next| !next.is_over())
}
