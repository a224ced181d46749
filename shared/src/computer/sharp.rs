//! The `sharp` level: it looks a short way ahead, and now and then plays as `casual` would.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::casual;
use crate::{
    Budget, Position, Rules, Square, Verdict,
    search::{
        grid::{self, Aim, Field},
        solver::{self, Solver},
        ultimate::{self, Bitboard},
    },
};

const GRID_STEPS: u64 = 20_000;
const ULTIMATE_SIMULATIONS: u64 = 500;

pub(super) fn choose(position: &Position, rng: &mut impl Rng) -> Option<Square> {
    let obvious = casual::candidates(position);
    let slips = match position.rules().size() {
        ..=9 => 0.3,
        // These are drawn unless a player errs more than once.
        10..=solver::MAX_FREE => 0.45,
        // A long game has more moves to slip on.
        _ => 0.05,
    };
    if obvious.len() == 1 || rng.random_bool(slips) {
        return obvious.choose(rng).copied();
    }
    if let Some(mut solver) = Solver::new(position, solver::FEW_FREE) {
        // Any sound move will do: unlike `best`, it sets no traps.
        let mut proofs = solver.proofs();
        proofs.retain(|(square, _)| obvious.contains(square));
        let worth = |proof: &crate::Proof| {
            (proof.verdict, if proof.verdict == Verdict::Win { !proof.plies } else { 0 })
        };
        let top = proofs.iter().map(|(_, proof)| worth(proof)).max()?;
        return proofs.iter().filter(|(_, proof)| worth(proof) == top).map(|&(square, _)| square).choose(rng);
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
