use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Budget, Position, Rules, Square, Verdict,
    search::{
        Proof,
        grid::{self, Aim, Field},
        prover::prove,
        solver::{self, Solver},
        ultimate::{self, Bitboard},
    },
};

/// An estimate never claims certainty.
const ESTIMATES: std::ops::RangeInclusive<f32> = 0.001..=0.999;
/// A move that gives up this much of the expected score has probably changed the outcome.
const LIKELY_MISTAKE: f32 = 0.22;
/// So has one that gives up a third of what was left, unless that was next to nothing.
const NOTICEABLE_DROP: f32 = 0.04;

/// The value of every legal square, for the player to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Analysis {
    /// Whether every square's value is proven.
    pub exact: bool,
    /// The squares of the best value: the quickest wins, else the draws or best estimates, else the slowest losses.
    pub best: Vec<Square>,
    /// Every legal square, ascending.
    pub squares: Vec<SquareValue>,
}

/// What one square is worth: either `value` and `plies`, or an `estimate`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SquareValue {
    /// The square.
    pub square: Square,
    /// How the game ends if both play perfectly from here, where that is proven.
    pub value: Option<Verdict>,
    /// The moves to that end, this one included, with the winner hurrying and the loser delaying.
    pub plies: Option<u16>,
    /// The mover's expected score from 0 to 1, where nothing is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f32>,
}

/// A move that changed the outcome. Where a verdict is `None`, that rests on an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// What the mover could have had.
    pub from: Option<Verdict>,
    /// What the move left them.
    pub to: Option<Verdict>,
}

impl SquareValue {
    pub(crate) fn score(&self) -> f32 {
        self.value.map(Verdict::score).or(self.estimate).unwrap_or(0.5)
    }

    /// Higher is better.
    pub(crate) fn rank(&self) -> (u32, i32) {
        let plies = i32::from(self.plies.unwrap_or_default());
        let haste = match self.value {
            Some(Verdict::Win) => -plies,
            Some(Verdict::Loss) => plies,
            Some(Verdict::Draw) | None => 0,
        };
        // Floats that are not negative order as their bits do.
        (self.score().to_bits(), haste)
    }
}

impl Analysis {
    /// Exact on any grid with at most 16 free squares. Elsewhere it proves what the budget allows.
    pub fn of(position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Self {
        let (proofs, ranking) = match (Solver::new(position, solver::MAX_FREE), position.rules()) {
            _ if position.is_over() => Default::default(),
            (Some(mut solver), _) => {
                let proofs = solver.proofs();
                budget.add_steps(solver.steps());
                (proofs.into_iter().map(|(square, proof)| (square, Some(proof))).collect(), Vec::new())
            }
            (None, Rules::Grid(grid)) => {
                let field = &mut Field::new(grid, position);
                let proofs = budget.share(0.4, |budget| prove(field, u16::MAX, budget));
                (proofs, grid::rank(field, Aim::EverySquare, budget, rng))
            }
            (None, Rules::Ultimate) => {
                let mut board = Bitboard::new(position);
                (
                    budget.share(0.4, |budget| prove(&mut board, u16::MAX, budget)),
                    ultimate::search(board, budget, rng),
                )
            }
        };
        Self::of_findings(position, proofs, &ranking)
    }

    /// Only what is proven, which is the same on any machine: everything on a grid with few free squares, and
    /// elsewhere what shows within `plies`. `best` is empty unless it is proven too.
    pub(crate) fn proven(position: &Position, plies: u16) -> Self {
        let unlimited = &mut Budget::of_steps(u64::MAX);
        let proofs = match (Solver::new(position, solver::TRAPPABLE_FREE), position.rules()) {
            (Some(mut solver), _) => {
                solver.proofs().into_iter().map(|(square, proof)| (square, Some(proof))).collect()
            }
            (None, Rules::Grid(grid)) => prove(&mut Field::new(grid, position), plies, unlimited),
            (None, Rules::Ultimate) => prove(&mut Bitboard::new(position), plies, unlimited),
        };
        Self::of_findings(position, proofs, &[])
    }

    fn of_findings(
        position: &Position,
        proofs: Vec<(Square, Option<Proof>)>,
        ranking: &[(u16, f32)],
    ) -> Self {
        let mut estimates = vec![0.5; position.rules().size()];
        let mut ceiling = *ESTIMATES.end();
        for &(index, estimate) in ranking {
            // A square that was searched less must not outrank a better one by luck.
            ceiling = ((estimate * 1000.0).round() / 1000.0).clamp(*ESTIMATES.start(), ceiling);
            estimates[usize::from(index)] = ceiling;
        }
        let value = |(square, proof): (Square, Option<Proof>)| SquareValue {
            square,
            value: proof.map(|proof| proof.verdict),
            plies: proof.map(|proof| proof.plies),
            estimate: proof.is_none().then(|| estimates[square.index()]),
        };
        let mut squares: Vec<SquareValue> = proofs.into_iter().map(value).collect();
        squares.sort_by_key(|value| value.square);
        let top = squares.iter().map(SquareValue::rank).max();
        let tops: Vec<&SquareValue> = squares.iter().filter(|value| Some(value.rank()) == top).collect();
        let mut best: Vec<Square> = tops.iter().map(|value| value.square).collect();
        // Estimates tie only by rounding, and the search knows which it prefers.
        if tops.iter().any(|value| value.value.is_none()) {
            let mut preferred = ranking.iter().map(|&(index, _)| Square::from_index(index.into()));
            best = preferred.find(|square| best.contains(square)).into_iter().collect();
        }
        Self { exact: squares.iter().all(|value| value.value.is_some()), best, squares }
    }

    /// Whether [`of`](Self::of) takes about a millisecond at most here, whatever its budget.
    pub fn is_instant(position: &Position) -> bool {
        position.rules() != Rules::Ultimate && position.legal().count() <= solver::FEW_FREE
    }

    /// Whether the mover loses to good play whatever they do, by proof or as good as.
    pub fn is_lost(&self) -> bool {
        self.squares.iter().all(|value| value.score() < NOTICEABLE_DROP)
    }

    /// The value of a square, if it is legal.
    pub fn value_of(&self, square: Square) -> Option<&SquareValue> {
        self.squares.iter().find(|value| value.square == square)
    }

    /// What playing `square` gives away, if it changes the outcome.
    pub fn mistake(&self, square: Square) -> Option<Mistake> {
        let (best, played) = (self.value_of(*self.best.first()?)?, self.value_of(square)?);
        let drop = best.score() - played.score();
        let squanders = drop >= NOTICEABLE_DROP && drop >= best.score() / 3.0;
        (drop >= LIKELY_MISTAKE || squanders).then_some(Mistake { from: best.value, to: played.value })
    }
}
