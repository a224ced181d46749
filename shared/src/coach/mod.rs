//! What a position is worth, and why a move is good.

mod analysis;
mod hint;
mod sketch;

pub use analysis::{Analysis, Mistake, SquareValue};
pub use hint::{Hint, Idea};
pub use sketch::{SketchedLine, open_lines, sketch, threats_on_small_boards, way_to_small_board};
