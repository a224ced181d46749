//! Going through a game, while the engine judges its moves.

mod buttons;
mod evaluation;
mod graph;
mod judgement;
mod state;

pub use self::{buttons::ReviewButtons, graph::Graph, state::Review};
