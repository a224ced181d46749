//! Positions in which the search cannot tell the squares apart, as early in a game with a long line.

use std::ops::RangeInclusive;

use super::value::SquareValue;
use crate::{Position, Rules, Square};

/// Estimates that differ by less than this say nothing about which square is better.
const TOLERANCE: f32 = 0.02;
/// With this many squares as good as the best, the search has found nothing.
const MIN_TIES: usize = 12;
/// Outside this, squares tie because the game is as good as decided.
const EVEN: RangeInclusive<f32> = 0.35..=0.65;
/// How far from a mark a square is still near the play.
const NEAR: usize = 2;

/// Whether, on a grid, nothing is proven of the best square and many others seem as good.
pub(crate) fn is_flat(position: &Position, squares: &[SquareValue]) -> bool {
    let top = top_score(squares);
    position.rules() != Rules::Ultimate
        && EVEN.contains(&top)
        && squares.iter().filter(|value| is_tie(value, top)).count() >= MIN_TIES
}

/// If the search's choice in a flat position is far from the play, puts the nearest square that ties with it first.
pub(super) fn prefer_near_the_play(position: &Position, squares: &mut [SquareValue]) {
    let distance = |value: &SquareValue| distance_from_play(position, value.square);
    let is_near = |value| !position.moves().is_empty() && distance(value) <= NEAR;
    // Under misère, marks are safer apart.
    if !is_flat(position, squares) || position.rules().is_misere() || squares.first().is_some_and(is_near) {
        return;
    }
    let top = top_score(squares);
    let ties = (0..squares.len()).filter(|&place| is_tie(&squares[place], top));
    let Some(nearest) = ties.min_by_key(|&place| distance(&squares[place])) else { return };
    squares[..=nearest].rotate_right(1);
    // No square may look better than the one that is advised.
    let advised = squares[0].score();
    squares.iter_mut().flat_map(|value| &mut value.estimate).for_each(|score| *score = score.min(advised));
}

/// In king's moves to the nearest mark, or on an empty board to the centre.
pub(crate) fn distance_from_play(position: &Position, square: Square) -> usize {
    let Rules::Grid(grid) = position.rules() else { return 0 };
    let (from, width) = (square.index(), grid.width());
    let distance = |to: usize| (from % width).abs_diff(to % width).max((from / width).abs_diff(to / width));
    position.moves().iter().map(|mark| distance(mark.index())).min().unwrap_or(distance(grid.centre()))
}

fn top_score(squares: &[SquareValue]) -> f32 {
    squares.iter().map(SquareValue::score).fold(0.0, f32::max)
}

fn is_tie(value: &SquareValue, top: f32) -> bool {
    value.estimate.is_some_and(|estimate| top - estimate < TOLERANCE)
}
