//! Ultimate's geometry. Small boards, and the spots within one, are counted from 0, row by row.

use super::Grid;
use crate::Mark;

pub(crate) const SIDE: usize = 9;

/// The small board that holds `index`.
pub const fn board_of(index: usize) -> usize {
    index / 27 * 3 + index % 9 / 3
}

/// Where `index` lies within its small board, which is also the board it sends the opponent to.
pub const fn spot_of(index: usize) -> usize {
    index / 9 % 3 * 3 + index % 3
}

/// The index on the whole board of a spot of a small board.
pub const fn index_of(board: usize, spot: usize) -> usize {
    board / 3 * 27 + board % 3 * 3 + spot / 3 * 9 + spot % 3
}

pub(crate) fn small_board(cells: &[Option<Mark>], board: usize) -> [Option<Mark>; 9] {
    std::array::from_fn(|spot| cells[index_of(board, spot)])
}

/// The mark that has won `board`.
pub(crate) fn owner(cells: &[Option<Mark>], board: usize) -> Option<Mark> {
    let small = small_board(cells, board);
    // Every line of a 3×3 board crosses its diagonal.
    [0, 4, 8]
        .into_iter()
        .find_map(|spot| small[spot].filter(|&mark| Grid::CLASSIC.makes_line(&small, spot, mark)))
}

/// Whether a small board is neither won nor full.
pub fn is_open(cells: &[Option<Mark>], board: usize) -> bool {
    small_board(cells, board).contains(&None) && owner(cells, board).is_none()
}

/// Which small boards may be played in, after a move at `last`.
pub(crate) fn playable_boards(cells: &[Option<Mark>], last: Option<usize>) -> [bool; 9] {
    match last.map(spot_of).filter(|&board| is_open(cells, board)) {
        Some(sent_to) => std::array::from_fn(|board| board == sent_to),
        None => std::array::from_fn(|board| is_open(cells, board)),
    }
}

/// The small boards of every line that the move at `last` completed, ascending.
pub(crate) fn lines_completed(cells: &[Option<Mark>], last: usize) -> Vec<usize> {
    let board = board_of(last);
    let Some(mark) = owner(cells, board) else { return Vec::new() };
    let owners: [_; 9] = std::array::from_fn(|board| owner(cells, board));
    Grid::CLASSIC.lines_through(&owners, board, mark)
}
