//! Going through a game, while the engine judges its moves.

mod buttons;
mod content;
mod evaluation;
mod graph;
mod judgement;
mod state;
#[cfg(test)]
mod tests;

pub use self::{buttons::ReviewButtons, graph::Graph, state::Review};
