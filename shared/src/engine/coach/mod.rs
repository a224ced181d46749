//! What a position is worth, and why a move is good.

mod analysis;
mod evaluate;
mod flat;
mod hint;
mod hint_lines;
mod value;

pub use analysis::{Analysis, Mistake};
pub(crate) use flat::{Nearness, is_flat};
pub use hint::{Hint, Idea};
pub use hint_lines::HintLine;
pub(crate) use hint_lines::{
    hint_lines, hint_lines_for_beginner, threats_on_small_boards, way_to_small_board,
};
pub use value::SquareValue;
