//! The `best` level.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    Budget, Position, Rules, Square,
    search::{
        grid::{self, Aim, Field},
        solver::{self, Solver, Victim},
        ultimate::{self, Bitboard},
    },
};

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
    if let [forced] = super::casual::candidates(position)[..] {
        return Some(forced);
    }
    let index = match position.rules() {
        Rules::Grid(grid) => {
            let field = &mut Field::new(grid, position);
            match budget.share(0.5, |budget| grid::win_by_threats(field, budget)) {
                Some(win) => win,
                None => grid::rank(field, Aim::BestSquare, budget, rng).first()?.0,
            }
        }
        Rules::Ultimate => ultimate::search(Bitboard::new(position), budget, rng).first()?.0,
    };
    Some(Square::from_index(index.into()))
}
