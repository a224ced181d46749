//! What the page's Web Worker answers.

use serde::{Deserialize, Serialize};

use crate::{Analysis, Hint, Square};

/// The computer's move.
#[derive(Serialize, Deserialize)]
pub struct Choice {
    /// `None` if the game is over.
    pub square: Option<Square>,
    /// How much searching it took, which the benchmarks read.
    pub steps: u64,
}

/// The coach's view of a position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub analysis: Analysis,
    pub hint: Option<Hint>,
}
