//! Evaluates each legal square, with the solver, the prover or the search.

use rand::Rng;

use super::value::SquareValue;
use crate::{
    Budget, Position, Rules, Square, Verdict,
    engine::search::{
        Proof,
        alpha_beta::{POINTS_PER_LOGIT, ScoredMove, SearchScore, decided_in, expected_points},
        prover::prove,
        searcher,
        solver::{self, Solver},
        ultimate::Bitboard,
        weights::Network,
        windows::WindowBoard,
    },
};

/// An estimate never claims certainty.
const ESTIMATES: std::ops::RangeInclusive<f32> = 0.001..=0.999;
/// With more free squares than this, a step of the prover is slow and it does not get far.
const MANY_SQUARES: usize = 40;

/// The first is the square that the search would choose. Where values are equal, it prefers the earlier.
pub(super) fn within_budget(
    position: &Position,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Vec<SquareValue> {
    if position.is_over() {
        return Vec::new();
    }
    if let Some(mut solver) = Solver::new(position, solver::MAX_FREE) {
        let values = solved(&mut solver);
        budget.add_steps(solver.steps());
        return values;
    }
    let is_wide = position.rules() != Rules::Ultimate && position.legal().count() > MANY_SQUARES;
    let mut exact =
        budget.share(if is_wide { 0.05 } else { 0.25 }, |budget| proven(position, u16::MAX, budget));
    if exact.iter().all(|value| value.value.is_some()) {
        return exact;
    }
    exact.retain(|value| value.value.is_some());
    let value = |scored: ScoredMove| {
        let exact = exact.iter().find(|value| value.square == scored.square);
        exact.copied().unwrap_or_else(|| searched(scored, position.rules()))
    };
    searcher::search(position, budget).rank(budget, rng).into_iter().map(value).collect()
}

/// Everything on a grid with few free squares, and elsewhere what shows within `plies`. The rest is called even.
pub(super) fn within_plies(position: &Position, plies: u16) -> Vec<SquareValue> {
    match Solver::new(position, solver::MAX_FREE_FOR_TRAPS) {
        Some(mut solver) => solved(&mut solver),
        None => proven(position, plies, &mut Budget::of_steps(u64::MAX)),
    }
}

fn solved(solver: &mut Solver) -> Vec<SquareValue> {
    solver.proofs().into_iter().map(|(square, proof)| SquareValue::proven(square, proof)).collect()
}

fn proven(position: &Position, plies: u16, budget: &mut Budget) -> Vec<SquareValue> {
    let proofs = match position.rules() {
        Rules::Grid(grid) => prove(&mut WindowBoard::new(grid, position), plies, budget),
        Rules::Ultimate => prove(&mut Bitboard::new(position), plies, budget),
    };
    let value = |(square, proof): (Square, Option<Proof>)| {
        proof.map_or(SquareValue::estimated(square, 0.5), |proof| SquareValue::proven(square, proof))
    };
    proofs.into_iter().map(value).collect()
}

fn searched(ScoredMove { square, score }: ScoredMove, rules: Rules) -> SquareValue {
    let Some(plies) = decided_in(score) else {
        let rounded = (expected_points(calibrated(score, rules)) * 1000.0).round() / 1000.0;
        return SquareValue::estimated(square, rounded.clamp(*ESTIMATES.start(), *ESTIMATES.end()));
    };
    let verdict = if score > 0 { Verdict::Win } else { Verdict::Loss };
    // Each side moves every other ply, so no such end comes sooner than after two.
    SquareValue { at_most: plies > 2, ..SquareValue::proven(square, Proof { verdict, plies }) }
}

/// Scaled to fit how games end, as the lab's `calibrate` shows it.
fn calibrated(estimate: SearchScore, rules: Rules) -> SearchScore {
    let percent = match Network::for_rules(rules) {
        // Its network learnt from short searches. Longer ones draw from a small lead, and win from a large one.
        Some(Network::Ultimate(_)) => 90 + 40 * estimate.abs() / POINTS_PER_LOGIT,
        Some(Network::Shapes(_)) => 100,
        // The heuristic overrates a lead.
        None => 40,
    };
    estimate * percent / 100
}
