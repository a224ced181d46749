//! Move ordering: yields the moves of a position, likeliest first, each with the depth that it costs.

use super::{
    Depth, PLY,
    history::HistoryTable,
    score::NAT,
    tree::{Coverage, GameTree, RatedMove},
};

/// The cost of a move that is certain to be the best, and the extra cost each time its probability falls by `e`.
const BASE_COST: Depth = PLY / 5;
const COST_PER_NAT: Depth = PLY * 6 / 5;
/// A move that the tree did not list as likely is rated this far below the likeliest.
const OMITTED_MOVE_PENALTY: i16 = 8 * NAT as i16;

#[derive(Clone, Copy)]
pub(super) struct PickedMove {
    pub(super) square: u16,
    /// What it costs beyond the likeliest move.
    pub(super) extra_cost: Depth,
}

pub(super) struct MovePicker {
    /// The first `picked` have been yielded.
    moves: Vec<RatedMove>,
    picked: usize,
    coverage: Coverage,
    top_rating: i16,
    /// How far the likeliest move is from being certain, as a rating.
    uncertainty: i32,
}

impl MovePicker {
    /// `buffer` is passed in only to reuse its allocation.
    pub(super) fn new(tree: &impl GameTree, history: &HistoryTable, mut buffer: Vec<RatedMove>) -> Self {
        buffer.clear();
        let coverage = tree.add_likely_moves(&mut buffer);
        buffer
            .iter_mut()
            .for_each(|rated| rated.rating = rated.rating.saturating_add(history.bonus(rated.square)));
        let top_rating = buffer.iter().map(|rated| rated.rating).max().unwrap_or_default();
        let odds = buffer.iter().map(|rated| odds_against_top(top_rating.abs_diff(rated.rating))).sum();
        Self { moves: buffer, picked: 0, coverage, top_rating, uncertainty: logarithm(odds) }
    }

    /// The moves that have been yielded.
    pub(super) fn picked(&self) -> impl Iterator<Item = u16> {
        self.moves[..self.picked].iter().map(|rated| rated.square)
    }

    pub(super) fn into_buffer(self) -> Vec<RatedMove> {
        self.moves
    }

    /// What the likeliest move costs.
    pub(super) fn min_cost(&self) -> Depth {
        BASE_COST + self.uncertainty * COST_PER_NAT / NAT
    }

    /// Makes `square` the first move, at the lowest cost.
    pub(super) fn put_first(&mut self, square: u16) {
        if let Some(place) = self.moves.iter().position(|rated| rated.square == square) {
            self.moves[place].rating = self.top_rating;
            self.moves.swap(0, place);
        }
    }

    /// Most positions are settled by their first few moves, so the rest are never sorted.
    pub(super) fn next(&mut self) -> Option<PickedMove> {
        let rest = &mut self.moves[self.picked..];
        let top = rest.iter().map(|rated| rated.rating).max()?;
        rest.swap(0, rest.iter().position(|rated| rated.rating == top)?);
        let square = rest[0].square;
        self.picked += 1;
        Some(PickedMove { square, extra_cost: i32::from(self.top_rating.abs_diff(top)) * COST_PER_NAT / NAT })
    }

    /// Whether a move that was left out might be better than all of these.
    pub(super) fn is_partial(&self) -> bool {
        self.coverage == Coverage::Partial
    }

    /// Adds every legal move that was left out.
    pub(super) fn complete(&mut self, tree: &impl GameTree) {
        let rating = self.top_rating.saturating_sub(OMITTED_MOVE_PENALTY);
        let mut others = tree.legal();
        others.retain(|&square| self.moves.iter().all(|rated| rated.square != square));
        self.moves.extend(others.into_iter().map(|square| RatedMove { square, rating }));
        self.coverage = Coverage::Complete;
    }
}

/// The odds of the likeliest move against itself.
const EVEN_ODDS: u32 = 1 << 16;
/// The rating over which a chance halves: `NAT` times the logarithm of 2.
const HALVING: u32 = 44;

/// A piecewise linear `exp(-gap)`. Integer arithmetic gives the same search on any machine.
fn odds_against_top(gap: u16) -> u32 {
    let (halvings, rest) = (u32::from(gap) / HALVING, u32::from(gap) % HALVING);
    (EVEN_ODDS - EVEN_ODDS / 2 / HALVING * rest) >> halvings.min(31)
}

/// The inverse, for odds that are at least even.
fn logarithm(odds: u32) -> i32 {
    let doublings = (odds / EVEN_ODDS).max(1).ilog2();
    (doublings * HALVING + (odds >> doublings).saturating_sub(EVEN_ODDS) * HALVING / EVEN_ODDS) as i32
}
