//! A grid seen as its windows. It suits any grid, so the prover uses it, and the search where no network applies.

mod board;
mod tree;

pub(crate) use self::{board::WindowBoard, tree::WindowTree};
