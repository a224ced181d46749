//! A position is flat if the search cannot tell its squares apart, as early in a game with a long line.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::value::SquareValue;
use crate::{
    Grid, Position, Rules, Square,
    engine::search::{weights::Network, windows::WindowBoard},
};

/// A network's estimates that differ by less than this say nothing about which square is better.
const TOLERANCE: f32 = 0.02;
/// Outside this, squares tie because the game is as good as decided. Within it, the heuristic's estimates are noise.
const EVEN: RangeInclusive<f32> = 0.35..=0.65;
/// With this many squares as good as the best, the search has found nothing.
const MIN_TIES: usize = 12;
/// How far from a mark a square is still near the play.
const NEAR: usize = 2;

/// Whether, on a grid, nothing is proven of the best square and many others seem as good.
pub(crate) fn is_flat(position: &Position, squares: &[SquareValue]) -> bool {
    !ties(position.rules(), squares).is_empty()
}

/// In a flat position, gives the squares that tie one estimate, and makes sure that the first is near the play.
pub(super) fn level_ties(position: &Position, squares: &mut [SquareValue]) {
    let ties = ties(position.rules(), squares);
    let Some(&first) = ties.first() else { return };
    let estimate = if has_network(position.rules()) { squares[first].score() } else { 0.5 };
    ties.iter().for_each(|&place| squares[place].estimate = Some(estimate));
    // The search's own choice stays if it is near, since that square has been searched the most.
    if let Some(nearness) = Nearness::of(position)
        && (position.moves().is_empty() || nearness.distance(squares[0].square) > NEAR)
        && let Some(nearest) = ties.into_iter().min_by_key(|&place| nearness.order(squares[place].square))
    {
        squares[..=nearest].rotate_right(1);
    }
}

/// The places of the squares that seem as good as the best. Empty unless the position is flat.
fn ties(rules: Rules, squares: &[SquareValue]) -> Vec<usize> {
    let top = squares.iter().map(SquareValue::score).fold(0.0, f32::max);
    let least = if has_network(rules) { top - TOLERANCE } else { *EVEN.start() };
    let is_tie = |&place: &usize| squares[place].estimate.is_some_and(|estimate| estimate > least);
    let ties = Vec::from_iter((0..squares.len()).filter(is_tie));
    if rules != Rules::Ultimate && EVEN.contains(&top) && ties.len() >= MIN_TIES { ties } else { Vec::new() }
}

fn has_network(rules: Rules) -> bool {
    Network::for_rules(rules).is_some()
}

/// How close each square is to the play.
pub(crate) struct Nearness<'a> {
    grid: Grid,
    marks: &'a [Square],
    board: WindowBoard,
}

impl<'a> Nearness<'a> {
    /// `None` in Ultimate, and under misère, where marks are safer apart.
    pub(crate) fn of(position: &'a Position) -> Option<Self> {
        let Rules::Grid(grid) = position.rules() else { return None };
        (!grid.is_misere()).then(|| Self {
            grid,
            marks: position.moves(),
            board: WindowBoard::new(grid, position),
        })
    }

    /// Near squares sort first, and of those the ones on the fullest lines, so that a stray mark counts for little.
    pub(crate) fn order(&self, square: Square) -> (bool, Reverse<i32>, usize) {
        let distance = self.distance(square);
        (distance > NEAR, Reverse(self.board.move_score(square.index() as u16)), distance)
    }

    /// In king's moves to the nearest mark, or on an empty board to the centre.
    fn distance(&self, square: Square) -> usize {
        let (from, width) = (square.index(), self.grid.width());
        let to = |to: usize| (from % width).abs_diff(to % width).max((from / width).abs_diff(to / width));
        self.marks.iter().map(|mark| to(mark.index())).min().unwrap_or(to(self.grid.centre()))
    }
}
