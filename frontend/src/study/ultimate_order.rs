//! Finds moves that lead to an Ultimate board, by taking its marks off again, the last one first.

use std::collections::HashSet;

use tictactoe_shared::{
    Mark, Position, Rules, Square, Start, Turn,
    ultimate::{board_of, index_of, is_open, spot_of},
};

/// Keeps a board that has no order from holding up the page.
const MAX_STEPS: usize = 30_000;

pub(super) fn work_out(cells: &[Option<Mark>], turn: Turn, latest: Option<Square>) -> Option<Position> {
    let start = Start::leading_to(turn, cells.iter().flatten().count());
    let search = |last| OrderSearch {
        cells: cells.to_vec(),
        start,
        last,
        taken_off: Vec::new(),
        dead_ends: HashSet::new(),
    };
    latest.and_then(|latest| search(Some(latest.index())).unplay()).or_else(|| search(None).unplay())
}

struct OrderSearch {
    cells: Vec<Option<Mark>>,
    start: Start,
    /// The index that the last move must have, if any.
    last: Option<usize>,
    taken_off: Vec<Square>,
    /// The marks that were left, one bit each, and the small board of the move after them.
    dead_ends: HashSet<(u128, Option<usize>)>,
}

impl OrderSearch {
    fn unplay(&mut self) -> Option<Position> {
        let left = (0..)
            .zip(&self.cells)
            .fold(0_u128, |bits, (index, cell)| bits | u128::from(cell.is_some()) << index);
        let Some(ply) = (left.count_ones() as usize).checked_sub(1) else {
            let moves = Vec::from_iter(self.taken_off.iter().rev().copied());
            return Position::from_moves(Rules::Ultimate, self.start, &moves).ok();
        };
        let next_board = self.taken_off.last().map(|square| board_of(square.index()));
        if self.dead_ends.len() > MAX_STEPS || !self.dead_ends.insert((left, next_board)) {
            return None;
        }
        let mark = self.start.turn_at(ply).mark;
        self.candidates(mark, next_board).into_iter().find_map(|index| {
            self.cells[index] = None;
            self.taken_off.push(Square::from_index(index));
            let found = if self.may_precede(index, mark) { self.unplay() } else { None };
            self.taken_off.pop();
            self.cells[index] = Some(mark);
            found
        })
    }

    /// Whether the marks that are left could come before this move.
    fn may_precede(&self, index: usize, mark: Mark) -> bool {
        // A board that is open now has been all along, so each move that points there had its reply there.
        let has_replies = |board: usize, sender: Mark| {
            let count = |index_at: &dyn Fn(usize) -> usize, mark| {
                (0..9).filter(|&place| self.cells[index_at(place)] == Some(mark)).count()
            };
            let is_reply = board == board_of(index) && mark != sender;
            count(&|from| index_of(from, board), sender)
                <= count(&|spot| index_of(board, spot), sender.other()) + usize::from(is_reply)
        };
        // Nobody plays on a small board that is won.
        is_open(&self.cells, board_of(index))
            && (0..9).all(|board| {
                has_replies(board, Mark::X) && has_replies(board, Mark::O) || !is_open(&self.cells, board)
            })
    }

    /// The marks that can have been the move before one on `next_board`.
    fn candidates(&self, mark: Mark, next_board: Option<usize>) -> Vec<usize> {
        let is_open: [bool; 9] = std::array::from_fn(|board| is_open(&self.cells, board));
        let leads_there = |index: usize| match next_board {
            Some(board) => spot_of(index) == board || !is_open[spot_of(index)],
            None => self.last.is_none_or(|last| last == index),
        };
        let mut indexes: Vec<usize> = (0..self.cells.len())
            .filter(|&index| self.cells[index] == Some(mark) && leads_there(index))
            .collect();
        // The more boards are open, the sooner a wrong order shows, so closed ones are tried first.
        indexes.sort_by_key(|&index| (is_open[board_of(index)], is_open[spot_of(index)]));
        indexes
    }
}
