use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{evaluate, flat, value::SquareValue};
use crate::{Budget, Position, Rules, Square, Verdict, engine::search::solver};

/// A move that gives up this much of the expected score has probably changed the outcome.
const LIKELY_MISTAKE: f32 = 0.22;
/// So has one that gives up a third of what was left, unless that was next to nothing.
const NOTICEABLE_DROP: f32 = 0.04;

/// The value of every legal square, for the player to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// Whether every square's value is proven, and its length too.
    pub exact: bool,
    /// The squares of the best value: the quickest wins, else the draws or best estimates, else the slowest losses.
    /// Where all is as good as lost and it is not `exact`, the one defence that the search would play.
    pub best: Vec<Square>,
    /// Every legal square, ascending.
    pub squares: Vec<SquareValue>,
}

/// A move that changed the outcome, or passed over a win at once. Where a verdict is `None`, that rests on an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// What the mover could have had.
    pub from: Option<Verdict>,
    /// What the move left them.
    pub to: Option<Verdict>,
}

impl Analysis {
    /// Exact on any grid with at most 16 free squares. Elsewhere it proves what the budget allows.
    pub fn of(position: &Position, budget: &mut Budget, rng: &mut impl Rng) -> Self {
        let mut squares = evaluate::within_budget(position, budget, rng);
        flat::level_ties(position, &mut squares);
        Self::of_values(squares)
    }

    /// Only what is proven, which is the same on any machine: everything on a grid with few free squares, and
    /// elsewhere what shows within `plies`. `best` is empty unless it is proven too.
    pub(crate) fn proven(position: &Position, plies: u16) -> Self {
        let mut analysis = Self::of_values(evaluate::within_plies(position, plies));
        let is_proven_win = |value: &SquareValue| value.value == Some(Verdict::Win);
        if !analysis.exact && !analysis.squares.iter().any(is_proven_win) {
            analysis.best.clear();
        }
        analysis
    }

    fn of_values(mut squares: Vec<SquareValue>) -> Self {
        let exact = squares.iter().all(|value| value.value.is_some() && !value.at_most);
        let top = squares.iter().map(SquareValue::rank).max();
        let mut tops: Vec<SquareValue> =
            squares.iter().copied().filter(|value| Some(value.rank()) == top).collect();
        // Estimates tie only by rounding, and the search knows which it prefers.
        if tops.iter().any(|value| value.value.is_none()) {
            tops.truncate(1);
        }
        // Bounds on a loss do not say which defence holds longest.
        if !exact && are_lost(&squares) {
            tops = Vec::from_iter(squares.first().copied());
        }
        let mut best: Vec<Square> = tops.iter().map(|value| value.square).collect();
        best.sort_unstable();
        squares.sort_by_key(|value| value.square);
        Self { exact, best, squares }
    }

    /// Whether [`of`](Self::of) takes about a millisecond at most here, whatever its budget.
    pub fn is_instant(position: &Position) -> bool {
        position.rules() != Rules::Ultimate && position.legal().count() <= solver::MAX_FREE_FOR_INSTANT
    }

    /// Whether the mover loses to good play whatever they do, by proof or as good as.
    pub fn is_lost(&self) -> bool {
        are_lost(&self.squares)
    }

    /// What the position is worth to the mover. It is a draw or a loss only if no square is left unproven.
    pub fn value(&self) -> Option<SquareValue> {
        let top = *self.squares.iter().max_by_key(|value| value.rank())?;
        let may_be_better =
            top.value == Some(Verdict::Draw) && self.squares.iter().any(|value| value.value.is_none());
        Some(if may_be_better { SquareValue::estimated(top.square, top.score()) } else { top })
    }

    /// The value of a square, if it is legal.
    pub fn value_of(&self, square: Square) -> Option<&SquareValue> {
        self.squares.iter().find(|value| value.square == square)
    }

    /// What playing `square` gives away, if it changes the outcome or passes over a win at once.
    pub fn mistake(&self, square: Square) -> Option<Mistake> {
        let (best, played) = (self.value_of(*self.best.first()?)?, self.value_of(square)?);
        let drop = best.score() - played.score();
        let is_large_share = drop >= NOTICEABLE_DROP && drop >= best.score() / 3.0;
        let passes_over_win = best.wins_at_once() && !played.wins_at_once();
        (drop >= LIKELY_MISTAKE || is_large_share || passes_over_win)
            .then_some(Mistake { from: best.value, to: played.value })
    }
}

fn are_lost(squares: &[SquareValue]) -> bool {
    squares.iter().all(|value| value.score() < NOTICEABLE_DROP)
}
