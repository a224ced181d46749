//! The network that evaluates a position on a grid, and rates its moves.
//!
//! Each pair of shapes has a vector. A square's vector is the sum over its four directions, after a ReLU,
//! and the board's is the sum over its squares. A hidden layer gives the score, and a policy vector whose dot
//! product with a square's vector rates it. So it works on a grid of any size.

use super::{
    board::ShapeBoard,
    shape::{Shape, Shapes},
    threats::likely_squares,
};
use crate::{
    Position, Rules, Square,
    engine::search::network::{Dense, Reader, Vector},
};

/// The size of a square's vector, as one side sees it.
pub const WIDTH: usize = 32;
/// The size of the last layer.
pub const HIDDEN: usize = 32;
/// One for each pair of shapes along a straight lane, and one along a diagonal.
pub const VECTORS: usize = 2 * 256;

/// A vector as each side sees it, one after the other.
pub(super) type BothSides = Vector<{ 2 * WIDTH }>;

/// The network's weights.
pub struct ShapeNetwork {
    /// By side, so that rating a move reads only what it needs.
    vectors: [Box<[Vector<WIDTH>; VECTORS]>; 2],
    pub(super) hidden: Dense<{ 2 * WIDTH }, HIDDEN>,
    pub(super) score: Dense<HIDDEN, 1>,
    pub(super) policy: Dense<HIDDEN, WIDTH>,
}

impl ShapeNetwork {
    /// Any bytes make some network.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let reader = &mut Reader::new(bytes);
        let first = Box::new(std::array::from_fn(|_| reader.vector()));
        let second = Box::new(std::array::from_fn(|index| first[for_other_side(index)]));
        Self {
            vectors: [first, second],
            hidden: Dense::read(reader),
            score: Dense::read(reader),
            policy: Dense::read(reader),
        }
    }

    #[inline(always)]
    pub(super) fn vector(&self, side: usize, direction: usize, shapes: Shapes) -> &Vector<WIDTH> {
        &self.vectors[side & 1][index_of(direction, shapes) % VECTORS]
    }

    /// A square's vector, before the ReLU.
    #[inline(always)]
    pub(super) fn sum(&self, side: usize, shapes: [Shapes; 4]) -> Vector<WIDTH> {
        let along = |direction| self.vector(side, direction, shapes[direction]);
        *along(0) + along(1) + along(2) + along(3)
    }
}

fn index_of(direction: usize, shapes: Shapes) -> usize {
    direction / 2 * 256 + usize::from(shapes.0)
}

/// The index of the vector for the same shapes, as the other side sees them.
pub fn for_other_side(index: usize) -> usize {
    index / 256 * 256 + usize::from(Shapes(index as u8).swapped().0)
}

/// Whether neither side would make so much as a two. Such a vector must have nothing positive in it, so that
/// squares far from the game count for nothing.
pub fn is_quiet(index: usize) -> bool {
    !Shapes(index as u8).reach(Shape::TWO)
}

/// For training: what the network sees of a free square.
pub struct SquareView {
    /// The indexes of its vectors, as the mover sees it.
    pub vectors: [u16; 4],
    /// Whether the search would rate it.
    pub is_likely: bool,
    /// The square.
    pub square: Square,
}

/// For training: each free square of each position of a game on a grid, up to its last move.
pub fn view_of_squares(game: &Position) -> Vec<Vec<SquareView>> {
    let Rules::Grid(grid) = game.rules() else { return Vec::new() };
    let mut board = ShapeBoard::empty(grid);
    let view_then_play = |played: &Square| {
        let (likely, _) = likely_squares(&board);
        let view = |square| {
            let shapes = board.shapes(square);
            let first = [0, 1, 2, 3].map(|direction| index_of(direction, shapes[direction]));
            let vectors = [first, first.map(for_other_side)][board.mover()].map(|index| index as u16);
            SquareView {
                vectors,
                is_likely: likely.contains(square),
                square: Square::from_index(square.into()),
            }
        };
        let views = board.free().iter().map(view).collect();
        board.play(played.index() as u16);
        views
    };
    game.moves().iter().map(view_then_play).collect()
}
