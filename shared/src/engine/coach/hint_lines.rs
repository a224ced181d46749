//! The lines that show what a hint means.

use serde::{Deserialize, Serialize};

use super::{Hint, Idea, hint::line_squares};
use crate::{Grid, Mark, Position, Rules, Square, rules::ultimate};

/// A stretch of squares that holds a line, or could.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintLine {
    /// Its first and last square.
    pub ends: [Square; 2],
    /// Whether it is the mover's, rather than the opponent's.
    pub is_own: bool,
}

/// The lines that the hinted move wins, blocks, threatens or steers clear of.
pub(crate) fn hint_lines(position: &Position, hint: Hint) -> Vec<HintLine> {
    let (cells, mover, at) = (position.cells(), position.turn().mark, hint.square.index());
    let Rules::Grid(grid) = position.rules() else { return in_ultimate(position, hint) };
    let view = GridView { grid, cells, mover, index_of: &|index| index };
    let (own, theirs) = (mover, mover.other());
    match hint.idea {
        Idea::WinsNow | Idea::NoWayOut => view.lines(own, 1, Some(at)),
        Idea::Blocks if is_winning_fork(grid, position, hint.square) => {
            [view.lines(theirs, 1, Some(at)), view.lines(own, 2, Some(at))].concat()
        }
        Idea::Blocks => view.lines(theirs, 1, Some(at)),
        Idea::Forks | Idea::ForcesReply => view.lines(own, 2, Some(at)),
        Idea::StopsFork => view.lines(theirs, 2, Some(at)),
        Idea::AvoidsLine => view.lines(own, 1, None),
        // A long line is a threat some moves before it forces a reply, as an open three is in five in a row.
        Idea::Quiet | Idea::WinsBoard if !grid.is_misere() && grid.line() > 3 => {
            first_of([view.lines(theirs, 2, Some(at)), view.lines(own, 3, Some(at))])
        }
        Idea::Quiet | Idea::WinsBoard => Vec::new(),
    }
}

/// On 3×3, the hint's lines, and those of a danger that the move only gets round.
pub(crate) fn hint_lines_for_beginner(position: &Position, hint: Hint) -> Vec<HintLine> {
    const CORNERS: [usize; 4] = [0, 2, 6, 8];
    let (cells, mover) = (position.cells(), position.turn().mark);
    let view = GridView { grid: Grid::CLASSIC, cells, mover, index_of: &|index| index };
    let fork_at = |corner: usize| {
        Some(view.lines(mover.other(), 2, Some(corner)))
            .filter(|lines| cells[corner].is_none() && lines.len() > 1)
    };
    let more = match hint.idea {
        Idea::WinsNow => view.lines(mover.other(), 1, None),
        Idea::ForcesReply => CORNERS.into_iter().filter_map(fork_at).flatten().collect(),
        // Nothing is at stake yet, and a square is as good as the lines that it leaves open.
        Idea::Quiet => {
            (2..=3).flat_map(|missing| view.lines(mover, missing, Some(hint.square.index()))).collect()
        }
        _ => Vec::new(),
    };
    let mut lines = hint_lines(position, hint);
    for line in more {
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    lines
}

/// In Ultimate, the lines with which the opponent is about to win a small board.
pub(crate) fn threats_on_small_boards(position: &Position) -> Vec<HintLine> {
    let mover = position.turn().mark;
    let threats = |board| {
        let cells = &ultimate::small_board(position.cells(), board);
        let index_of = &|spot| ultimate::index_of(board, spot);
        GridView { grid: Grid::CLASSIC, cells, mover, index_of }.lines(mover.other(), 1, None)
    };
    (0..9).filter(|&board| ultimate::is_open(position.cells(), board)).flat_map(threats).collect()
}

/// In Ultimate, from a square to the middle of a small board.
pub(crate) const fn way_to_small_board(square: Square, board: usize) -> HintLine {
    HintLine { ends: [square, Square::from_index(ultimate::index_of(board, 4))], is_own: true }
}

/// Whether it leaves the mover two squares that win, and the opponent none.
fn is_winning_fork(grid: Grid, position: &Position, square: Square) -> bool {
    let mover = position.turn().mark;
    position.after(square).is_ok_and(|next| {
        line_squares(grid, next.cells(), mover) >= 2 && line_squares(grid, next.cells(), mover.other()) == 0
    })
}

fn in_ultimate(position: &Position, hint: Hint) -> Vec<HintLine> {
    let (grid, mover, at) = (Grid::CLASSIC, position.turn().mark, hint.square.index());
    let (board, spot) = (ultimate::board_of(at), Some(ultimate::spot_of(at)));
    let cells = &ultimate::small_board(position.cells(), board);
    let small = GridView { grid, cells, mover, index_of: &|spot| ultimate::index_of(board, spot) };
    let mut lines = first_of([small.lines(mover, 1, spot), small.lines(mover.other(), 1, spot)]);
    if hint.idea == Idea::WinsNow {
        let centre_of = |board| ultimate::index_of(board, 4);
        let large = GridView { grid, cells: &position.small_boards(), mover, index_of: &centre_of };
        lines.extend(large.lines(mover, 1, Some(board)));
    }
    lines
}

fn first_of(candidates: [Vec<HintLine>; 2]) -> Vec<HintLine> {
    candidates.into_iter().find(|lines| !lines.is_empty()).unwrap_or_default()
}

/// A grid before the move. In Ultimate it is one small board, or the large one.
struct GridView<'a> {
    grid: Grid,
    cells: &'a [Option<Mark>],
    mover: Mark,
    /// Where one of `cells` lies on the whole board.
    index_of: &'a dyn Fn(usize) -> usize,
}

impl GridView<'_> {
    /// The stretches that `mark` would fill with `missing` more moves. `through` is a cell that each must hold.
    fn lines(&self, mark: Mark, missing: usize, through: Option<usize>) -> Vec<HintLine> {
        let line = |window: Vec<usize>| {
            let count = |cell| window.iter().filter(|&&index| self.cells[index] == cell).count();
            let fits = count(None) == missing
                && count(Some(mark.other())) == 0
                && through.is_none_or(|index| window.contains(&index));
            let ends =
                [*window.first()?, *window.last()?].map(|end| Square::from_index((self.index_of)(end)));
            fits.then_some(HintLine { ends, is_own: mark == self.mover })
        };
        self.grid.windows().map(Iterator::collect).filter_map(line).collect()
    }
}
