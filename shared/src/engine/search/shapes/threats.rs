//! What follows for certain from the threats on a board.

use super::{board::ShapeBoard, shape::Shape, square_set::SquareSet};
use crate::{
    Budget,
    engine::search::alpha_beta::{Coverage, StaticResult, loss_in, win_in},
};

/// The most fours in a row that a leaf of the search tries.
const MAX_FOURS: u16 = 12;

pub(super) fn static_result(board: &ShapeBoard) -> StaticResult {
    let [own, theirs] = board.threats();
    if board.last_made_line() {
        StaticResult::Decided(loss_in(0))
    } else if !own.lines.is_empty() {
        StaticResult::Decided(win_in(1))
    } else if !theirs.lines.is_empty() {
        let mut blocks = theirs.lines.iter();
        match (blocks.next(), blocks.next()) {
            (Some(block), None) => StaticResult::Forced(block),
            _ => StaticResult::Decided(loss_in(2)),
        }
    } else if !own.forks.is_empty() {
        StaticResult::Decided(win_in(3))
    } else if board.is_full() {
        StaticResult::Decided(0)
    } else {
        StaticResult::Open
    }
}

/// The squares that are worth searching.
pub(super) fn likely_squares(board: &ShapeBoard) -> (SquareSet, Coverage) {
    match (urgent_squares(board), board.near()) {
        (Some(urgent), _) => (urgent, Coverage::Complete),
        (None, near) if near.is_empty() => (board.free(), Coverage::Complete),
        (None, near) => (near, Coverage::Partial),
    }
}

/// If a threat dictates the move, some squares among which the best one is.
fn urgent_squares(board: &ShapeBoard) -> Option<SquareSet> {
    let [own, theirs] = board.threats();
    if let Some(&squares) =
        [&own.lines, &theirs.lines, &own.forks].into_iter().find(|squares| !squares.is_empty())
    {
        return Some(squares);
    }
    let defences =
        theirs.forks.iter().map(|fork| defences_against(board, fork)).reduce(|all, more| all & more)?;
    // A four puts the fork off. With no defence at all, any move will do.
    Some(Some(defences | own.fours).filter(|squares| !squares.is_empty()).unwrap_or(theirs.forks))
}

/// The square itself, and those that would complete its fours. Each of them would make a four itself.
fn defences_against(board: &ShapeBoard, fork: u16) -> SquareSet {
    let (attacker, shapes) = (board.mover() ^ 1, board.shapes(fork));
    let directions = (0..4).filter(|&direction| shapes[direction].of(attacker) >= Shape::FOUR);
    directions.flat_map(|direction| board.fours_beside(fork, direction, attacker)).collect()
}

/// The plies to a win by one four after another. It misses some, since it follows only fours that build on the last.
pub(super) fn win_by_fours(board: &mut ShapeBoard, budget: &mut Budget) -> Option<u16> {
    let [own, _] = board.threats();
    if own.fours.is_empty() { None } else { win_by_one_of(board, own.fours, MAX_FOURS, budget) }
}

fn win_by_one_of(
    board: &mut ShapeBoard,
    fours: SquareSet,
    max_fours: u16,
    budget: &mut Budget,
) -> Option<u16> {
    fours.iter().find_map(|four| {
        let shapes = board.shapes(four);
        let leads_on = shapes.iter().filter(|shapes| shapes.of(board.mover()) >= Shape::THREE).count() > 1;
        if leads_on { win_after_four(board, four, max_fours, budget) } else { None }
    })
}

fn win_after_four(board: &mut ShapeBoard, four: u16, max_fours: u16, budget: &mut Budget) -> Option<u16> {
    if max_fours == 0 || !budget.step() {
        return None;
    }
    let attacker = board.mover();
    board.play(four);
    let plies = match static_result(board) {
        StaticResult::Forced(block) => {
            board.play(block);
            let plies = match static_result(board) {
                StaticResult::Decided(score) => (score == win_in(3)).then_some(3),
                // The block is a four too, so the attack goes on only if the answer to that is one.
                StaticResult::Forced(answer) => {
                    let is_four =
                        board.shapes(answer).iter().any(|shapes| shapes.of(attacker) >= Shape::FOUR);
                    is_four.then(|| win_after_four(board, answer, max_fours - 1, budget)).flatten()
                }
                StaticResult::Open => {
                    let next =
                        (0..4).flat_map(|direction| board.fours_beside(four, direction, attacker)).collect();
                    win_by_one_of(board, next, max_fours - 1, budget)
                }
            };
            board.undo();
            plies.map(|plies| plies + 2)
        }
        StaticResult::Decided(score) => (score == loss_in(2)).then_some(3),
        StaticResult::Open => None,
    };
    board.undo();
    plies
}
