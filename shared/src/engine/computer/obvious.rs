//! What anyone sees by looking one move ahead.

use crate::{Position, Rules, Square};

/// The squares that win, or else those that do not lose at once, or else all.
pub(super) fn squares(position: &Position) -> Vec<Square> {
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

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;
    use crate::{
        Grid, Start,
        engine::search::solver::{MAX_FREE_FOR_TRAPS, OpponentModel, Solver},
    };

    #[test]
    fn traps_expect_the_obvious_squares() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut narrowed = 0;
        for (width, height, line) in [(3, 3, 3), (4, 3, 3), (4, 4, 4), (5, 4, 4)].repeat(25) {
            for misere in [false, true] {
                let rules = Rules::Grid(Grid::new(width, height, line, misere).unwrap());
                let mut position = Position::new(rules, Start::draw(None, None, rng));
                while let Some(square) = position.legal().choose(rng) {
                    if let Some(solver) = Solver::new(&position, MAX_FREE_FOR_TRAPS) {
                        let expected = solver.expected_choices(OpponentModel::Casual);
                        assert_eq!(expected, squares(&position), "{rules:?}, {:?}", position.rows());
                        narrowed += usize::from(expected.len() < position.legal().count());
                    }
                    position.play(square).unwrap();
                }
            }
        }
        assert!(narrowed > 100, "a line was near in only {narrowed} positions");
    }
}
