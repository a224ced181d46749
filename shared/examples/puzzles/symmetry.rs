//! Tells when two positions are the same but for turning, mirroring or shifting.

use tictactoe_shared::{Mark, Position, internal::Preset};

/// The column and row of each mark, and whether it is an X.
pub type Shape = Vec<(usize, usize, bool)>;

/// The least of the eight ways to lay the marks out.
pub fn shape_of(position: &Position) -> Shape {
    let side = position.rules().width();
    let laid_out = |way: u8| {
        let flipped = |place: usize, bit: u8| if way & bit == 0 { place } else { side - 1 - place };
        let mark_at = |(index, cell): (usize, &Option<Mark>)| {
            let (column, row) = (flipped(index % side, 1), flipped(index / side, 2));
            let (column, row) = if way & 4 == 0 { (column, row) } else { (row, column) };
            cell.map(|mark| (column, row, mark == Mark::X))
        };
        let mut shape: Shape = position.cells().iter().enumerate().filter_map(mark_at).collect();
        if position.rules() == Preset::FiveInARow.rules() {
            shift_to_corner(&mut shape);
        }
        shape.sort_unstable();
        shape
    };
    (0..8).map(laid_out).min().unwrap_or_default()
}

fn shift_to_corner(shape: &mut Shape) {
    let left = shape.iter().map(|&(column, ..)| column).min().unwrap_or_default();
    let top = shape.iter().map(|&(_, row, _)| row).min().unwrap_or_default();
    for (column, row, _) in shape {
        (*column, *row) = (*column - left, *row - top);
    }
}
