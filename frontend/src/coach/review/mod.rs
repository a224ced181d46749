//! Going through a game, while the engine judges its moves.

mod buttons;
mod graph;
mod judgement;
mod state;
mod survey;

pub use buttons::ReviewButtons;
pub use graph::Graph;
pub use state::Review;
