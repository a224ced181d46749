//! Search on grids where a line of 4 to 6 wins.
//!
//! Names follow five in a row, whatever the line's length: a *four* lacks one mark, a *three* two, and so on.

mod board;
mod lane;
mod network;
mod shape;
mod square_set;
mod threats;
mod tree;

pub use self::network::{
    HIDDEN, ShapeNetwork, SquareView, VECTORS, WIDTH, for_other_side, is_quiet, view_of_squares,
};
pub(crate) use self::tree::ShapeTree;
