//! The `sharp` level: it looks a short way ahead, and now and then plays as `casual` would.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{casual, obvious};
use crate::{
    Budget, Position, Square,
    engine::search::{
        alpha_beta::SearchScore,
        searcher,
        solver::{self, OpponentModel, Solver},
    },
};

/// The steps of its search, and how far it misjudges a move. They put it halfway between `casual` and `best`.
const STEPS: u64 = 128;
const NOISE: SearchScore = 100;

pub(super) fn choose(position: &Position, rng: &mut impl Rng) -> Option<Square> {
    let obvious = obvious::squares(position);
    // A long game has more moves to slip on.
    let mistake_rate = if position.rules().size() <= solver::MAX_FREE { 0.3 } else { 0.05 };
    if obvious.len() == 1 || rng.random_bool(mistake_rate) {
        return casual::candidates(position).choose(rng).copied();
    }
    if let Some(mut solver) = Solver::new(position, solver::MAX_FREE_FOR_TRAPS) {
        return solver.best_traps(OpponentModel::Casual, 1).choose(rng).copied();
    }
    let budget = &mut Budget::of_steps(STEPS);
    let found = searcher::search(position, budget).choose(NOISE, budget, rng);
    // The budget may end before the search has seen even that much.
    if obvious.contains(&found) { Some(found) } else { obvious.choose(rng).copied() }
}
