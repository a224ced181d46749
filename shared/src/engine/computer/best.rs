//! The `best` level.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    Budget, Position, Square,
    engine::search::{
        alpha_beta::Score,
        engine,
        solver::{self, Solver, Victim},
    },
};

/// Scores this close count as equal, which varies the play.
const NOISE: Score = 4;

pub(super) fn choose(position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Option<Square> {
    if let Some(mut solver) = Solver::new(position, solver::MAX_FREE) {
        // On a larger board, a threat that is simply blocked uses up the makings of a fork.
        let victim = if position.rules().size() == 9 { Victim::Random } else { Victim::Casual };
        let more_turns = match position.legal().count() {
            ..=solver::TRAPPABLE_FREE => usize::MAX,
            free if free < solver::MAX_FREE - 1 => 1,
            _ => 0,
        };
        let traps = solver.best_traps(victim, more_turns);
        budget.add_steps(solver.steps());
        return traps.choose(rng).copied();
    }
    if let [forced] = super::obvious::squares(position)[..] {
        return Some(forced);
    }
    Some(engine::search(position, budget).choose(NOISE, budget, rng))
}
