//! Finds moves that lead to a board, for a save that lists none.

use super::error::SaveError;
use crate::{Grid, Mark, Position, Rules, Square, Start, Turn};

/// Each side plays its squares in ascending order, except that a line is completed last.
pub fn position_from_cells(grid: Grid, cells: &[Option<Mark>], turn: Turn) -> Result<Position, SaveError> {
    let rules = Rules::Grid(grid);
    let squares_of =
        |mark| rules.squares().filter(|square| cells[square.index()] == Some(mark)).collect::<Vec<_>>();
    let (next, previous) = (turn.mark, turn.mark.other());
    let (of_next, mut of_previous) = (squares_of(next), squares_of(previous));

    if of_next.len().abs_diff(of_previous.len()) > 1 {
        return Err(SaveError::UnevenCounts { next, of_next: of_next.len(), of_previous: of_previous.len() });
    }
    if of_next.len() > of_previous.len() {
        return Err(SaveError::WrongTurn { next, of_next: of_next.len(), of_previous: of_previous.len() });
    }
    match (has_line(grid, cells, next), has_line(grid, cells, previous)) {
        (true, true) => return Err(SaveError::BothHaveLines),
        (true, false) => return Err(SaveError::MoveAfterLine { next }),
        (false, true) => {
            let last = of_previous
                .iter()
                .rposition(|&square| completes_every_line(grid, cells, square, previous))
                .ok_or(SaveError::SeparateLines(previous))?;
            of_previous[last..].rotate_left(1);
        }
        (false, false) => {}
    }

    let plies = of_next.len() + of_previous.len();
    let sides = if plies.is_multiple_of(2) { [of_next, of_previous] } else { [of_previous, of_next] };
    let moves: Vec<Square> = (0..plies).map(|ply| sides[ply % 2][ply / 2]).collect();
    Position::from_moves(rules, Start::leading_to(turn, plies), &moves).map_err(SaveError::Unplayable)
}

fn has_line(grid: Grid, cells: &[Option<Mark>], mark: Mark) -> bool {
    (0..cells.len()).any(|index| cells[index] == Some(mark) && grid.makes_line(cells, index, mark))
}

fn completes_every_line(grid: Grid, cells: &[Option<Mark>], square: Square, mark: Mark) -> bool {
    let mut before = cells.to_vec();
    before[square.index()] = None;
    grid.makes_line(cells, square.index(), mark) && !has_line(grid, &before, mark)
}
