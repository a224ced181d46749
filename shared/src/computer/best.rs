//! The `best` level.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    Budget, Position, Rules, Square,
    search::{
        grid::{self, Aim, Field},
        solver::{self, Solver},
        ultimate::{self, Bitboard},
    },
};

pub(super) fn choose(position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Option<Square> {
    if let Some(mut solver) = Solver::new(position, solver::MAX_FREE) {
        let squares = solver.best_squares();
        let (Rules::Grid(grid), false) = (position.rules(), position.legal().count() <= solver::FEW_FREE)
        else {
            return squares.choose(rng).copied();
        };
        // Among equals, the one that builds the most leaves the most room for a later trap.
        let ranking = grid::rank(&mut Field::new(grid, position), Aim::Glance, budget, rng);
        return ranking
            .into_iter()
            .map(|(index, _)| Square::from_index(index.into()))
            .find(|square| squares.contains(square));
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
