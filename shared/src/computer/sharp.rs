//! The `sharp` level: it looks a short way ahead, and now and then plays as `casual` would.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::casual;
use crate::{
    Budget, Position, Rules, Square,
    search::{
        grid::{self, Aim, Field},
        solver::{self, Solver, Victim},
        ultimate::{self, Bitboard},
    },
};

const GRID_STEPS: u64 = 20_000;
const ULTIMATE_SIMULATIONS: u64 = 500;

pub(super) fn choose(position: &Position, rng: &mut impl Rng) -> Option<Square> {
    let obvious = casual::candidates(position);
    // A long game has more moves to slip on.
    let slips = if position.rules().size() <= solver::MAX_FREE { 0.3 } else { 0.05 };
    if obvious.len() == 1 || rng.random_bool(slips) {
        return obvious.choose(rng).copied();
    }
    if let Some(mut solver) = Solver::new(position, solver::TRAPPABLE_FREE) {
        return solver.best_traps(Victim::Casual, 1).choose(rng).copied();
    }
    let ranking = match position.rules() {
        Rules::Grid(grid) => {
            grid::rank(&mut Field::new(grid, position), Aim::Glance, &mut Budget::of_steps(GRID_STEPS), rng)
        }
        Rules::Ultimate => {
            ultimate::search(Bitboard::new(position), &mut Budget::of_steps(ULTIMATE_SIMULATIONS), rng)
        }
    };
    ranking
        .into_iter()
        .map(|(index, _)| Square::from_index(index.into()))
        .find(|square| obvious.contains(square))
}
