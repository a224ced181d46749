//! Turning and mirroring a square board.

use crate::{Mark, Position, Preset, Square};

/// How many ways there are, leaving it as it is included.
pub const SYMMETRIES: u8 = 8;

/// Where `square` lands under one of them, on a board of `side` squares each way.
pub const fn transform(square: Square, side: usize, symmetry: u8) -> Square {
    let (column, row) = (square.index() % side, square.index() / side);
    let column = if symmetry & 1 == 0 { column } else { side - 1 - column };
    let row = if symmetry & 2 == 0 { row } else { side - 1 - row };
    Square::from_index(if symmetry & 4 == 0 { row * side + column } else { column * side + row })
}

/// The column and row of each mark, and whether it is an X.
pub type CanonicalPattern = Vec<(usize, usize, bool)>;

/// Equal for positions that are the same but for turning, mirroring or, in five in a row, shifting.
pub fn canonical_pattern(position: &Position) -> CanonicalPattern {
    let (rules, side) = (position.rules(), position.rules().width());
    let laid_out = |symmetry| {
        let mark_at = |(square, cell): (Square, &Option<Mark>)| {
            let index = transform(square, side, symmetry).index();
            cell.map(|mark| (index % side, index / side, mark == Mark::X))
        };
        let mut pattern: CanonicalPattern =
            rules.squares().zip(position.cells()).filter_map(mark_at).collect();
        if rules == Preset::FiveInARow.rules() {
            shift_to_corner(&mut pattern);
        }
        pattern.sort_unstable();
        pattern
    };
    (0..SYMMETRIES).map(laid_out).min().unwrap_or_default()
}

fn shift_to_corner(pattern: &mut CanonicalPattern) {
    let left = pattern.iter().map(|&(column, ..)| column).min().unwrap_or_default();
    let top = pattern.iter().map(|&(_, row, _)| row).min().unwrap_or_default();
    for (column, row, _) in pattern {
        (*column, *row) = (*column - left, *row - top);
    }
}
