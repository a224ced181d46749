//! The `casual` level, which looks one move ahead and so can be forked.

use crate::{Position, Rules, Square};

/// The squares that `casual` picks among.
pub(super) fn candidates(position: &Position) -> Vec<Square> {
    let those = |keep: &dyn Fn(Square) -> bool| {
        let squares: Vec<Square> = position.legal().filter(|&square| keep(square)).collect();
        (!squares.is_empty()).then_some(squares)
    };
    let mover = position.turn();
    let preferred = match position.rules() {
        Rules::Grid(grid) => {
            let makes_line = |square: Square, mark| grid.makes_line(position.cells(), square.index(), mark);
            if grid.is_misere() {
                those(&|square| !makes_line(square, mover.mark))
            } else {
                those(&|square| makes_line(square, mover.mark))
                    .or_else(|| those(&|square| makes_line(square, mover.mark.other())))
            }
        }
        Rules::Ultimate => those(&|square| wins(position, square)).or_else(|| {
            those(&|square| {
                position.after(square).is_ok_and(|next| !next.legal().any(|reply| wins(&next, reply)))
            })
        }),
    };
    preferred.unwrap_or_else(|| position.legal().collect())
}

fn wins(position: &Position, square: Square) -> bool {
    position.after(square).is_ok_and(|next| next.winner() == Some(position.turn().player))
}
