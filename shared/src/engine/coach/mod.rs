//! What a position is worth, and why a move is good.

mod analysis;
mod evaluate;
mod hint;
mod sketch;
mod value;

pub use analysis::{Analysis, Mistake};
pub use hint::{Hint, Idea};
pub use sketch::SketchedLine;
pub(crate) use sketch::{sketch, sketch_for_beginner, threats_on_small_boards, way_to_small_board};
pub use value::SquareValue;
