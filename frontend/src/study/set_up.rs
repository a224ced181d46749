//! Turns marks that were put on a board in any order into a position that play can reach.

use tictactoe_shared::{Mark, Player, Position, Rules, Square, Turn, position_from_cells};

use super::ultimate_order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetUpError {
    /// This mark has two or more moves more than the other.
    TooMany { mark: Mark, excess: usize },
    /// The game would have ended before all these marks were played.
    PlayAfterEnd,
    /// In Ultimate, no order was found in which each move is on the small board that the last one points to.
    NoOrder,
}

/// `preferred` is to move, if the marks leave that open. `latest` is the last move, if it can have been.
pub fn set_up(
    rules: Rules,
    cells: &[Option<Mark>],
    preferred: Mark,
    latest: Option<Square>,
) -> Result<Position, SetUpError> {
    let count = |mark| cells.iter().filter(|&&cell| cell == Some(mark)).count();
    let (ahead, behind) = if count(preferred) > count(preferred.other()) {
        (preferred, preferred.other())
    } else {
        (preferred.other(), preferred)
    };
    let with_next = |mark| {
        let turn = Turn { player: Player::One, mark };
        match rules {
            Rules::Ultimate => ultimate_order::work_out(cells, turn, latest).ok_or(SetUpError::NoOrder),
            Rules::Grid(grid) => position_from_cells(grid, cells, turn).map_err(|_| SetUpError::PlayAfterEnd),
        }
    };
    match count(ahead) - count(behind) {
        0 => with_next(behind).or_else(|_| with_next(ahead)),
        1 => with_next(behind),
        lead => Err(SetUpError::TooMany { mark: ahead, excess: lead - 1 }),
    }
}
