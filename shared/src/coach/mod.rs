//! What a position is worth, and why a move is good.

mod analysis;
mod hint;

pub(crate) use analysis::Proof;
pub use analysis::{Analysis, Mistake, SquareValue, Verdict};
pub use hint::{Hint, Idea};
