//! The `best` level.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    Budget, Position, Square,
    engine::search::{
        alpha_beta::SearchScore,
        searcher,
        solver::{self, OpponentModel, Solver},
    },
};

/// Scores this close count as equal, which varies the play.
const NOISE: SearchScore = 4;

pub(super) fn choose(position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Option<Square> {
    if let Some(mut solver) = Solver::new(position, solver::MAX_FREE) {
        // On a larger board, a threat that is simply blocked uses up the makings of a fork.
        let opponent =
            if position.rules().size() == 9 { OpponentModel::Random } else { OpponentModel::Casual };
        let more_turns = match position.legal().count() {
            ..=solver::MAX_FREE_FOR_TRAPS => usize::MAX,
            free if free < solver::MAX_FREE - 1 => 1,
            _ => 0,
        };
        let traps = solver.best_traps(opponent, more_turns);
        budget.add_steps(solver.steps());
        return traps.choose(rng).copied();
    }
    if let [forced] = super::obvious::squares(position)[..] {
        return Some(forced);
    }
    Some(searcher::search(position, budget).choose(NOISE, budget, rng))
}
