//! The `casual` level, which never looks past the opponent's reply, and so can be forked.

use super::obvious;
use crate::{Grid, Position, Rules, Square, rules::ultimate};

/// On a grid of more squares than this, a move at random is usually far from the game.
const SMALL_GRID: usize = 25;
/// It notices a line of the opponent's once that lacks at most this many marks.
const THREAT_DISTANCE: usize = 2;

/// Whether it takes any of the obvious squares, with no thought of which.
const fn is_simple(rules: Rules) -> bool {
    matches!(rules, Rules::Grid(grid) if grid.is_misere() || rules.size() <= SMALL_GRID)
}

/// The squares that `casual` picks among.
pub(super) fn candidates(position: &Position) -> Vec<Square> {
    let mut squares = obvious::squares(position);
    let priorities = match position.rules() {
        rules if is_simple(rules) => return squares,
        Rules::Grid(grid) => priorities_on_grid(grid, position),
        Rules::Ultimate => priorities_in_ultimate(position, &squares),
    };
    let highest = squares.iter().map(|square| priorities[square.index()]).max();
    squares.retain(|square| Some(priorities[square.index()]) == highest);
    squares
}

/// A priority for each square. It extends its own longest row, unless the opponent's is longer and a threat.
fn priorities_on_grid(grid: Grid, position: &Position) -> Vec<usize> {
    let (cells, own) = (position.cells(), position.turn().mark);
    let mut priorities = vec![0; cells.len()];
    priorities[grid.centre()] = 1;
    for window in grid.windows().map(Vec::from_iter) {
        let count = |mark| window.iter().filter(|&&index| cells[index] == Some(mark)).count();
        let priority = match (count(own), count(own.other())) {
            (own @ 1.., 0) => 2 * own + 1,
            (0, theirs) if theirs + THREAT_DISTANCE >= grid.line() => 2 * theirs,
            (0, 1..) => 2,
            _ => continue,
        };
        for pair in window.windows(2).filter(|pair| cells[pair[0]] != cells[pair[1]]) {
            pair.iter().for_each(|&index| priorities[index] = priorities[index].max(priority));
        }
    }
    priorities
}

/// A priority for each square. It wins a small board if it can, and would rather not send the opponent where they win one.
fn priorities_in_ultimate(position: &Position, squares: &[Square]) -> Vec<usize> {
    let wins_board = |position: &Position, square: &Square| {
        let board = ultimate::small_board(position.cells(), ultimate::board_of(square.index()));
        Grid::CLASSIC.makes_line(&board, ultimate::spot_of(square.index()), position.turn().mark)
    };
    let mut priorities = vec![0; position.cells().len()];
    for square in squares {
        let is_safe =
            position.after(*square).is_ok_and(|next| !next.legal().any(|reply| wins_board(&next, &reply)));
        priorities[square.index()] = 2 * usize::from(wins_board(position, square)) + usize::from(is_safe);
    }
    priorities
}
