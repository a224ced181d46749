//! What a position is worth, and why a move is good.

mod analysis;
mod hint;
mod sketch;

pub use analysis::{Analysis, Mistake, SquareValue};
pub use hint::{Hint, Idea};
pub use sketch::{SketchedLine, sketch, sketch_for_beginner, threats_on_small_boards, way_to_small_board};
