//! Looking ahead. The computer's stronger levels and the coach are both built on these.
//!
//! | module | for | gives |
//! |---|---|---|
//! | `solver` | any grid with at most 16 free squares | exact values, and traps |
//! | `prover` | any board | exact values, as deep as the budget reaches |
//! | `alpha_beta` | any board | a ranking, and proofs of long wins |
//!
//! `alpha_beta` knows no game. `searcher` gives it one of three trees:
//!
//! | module | for | judges a position by |
//! |---|---|---|
//! | `shapes` | grids where a line of 4 to 6 wins | a network over what a mark would make on each square |
//! | `windows` | every other grid | counting the stretches that could still hold a line |
//! | `ultimate` | Ultimate | a network over the small boards |
//!
//! Each keeps the board in its own fast form. Tests hold them to what `Position` says.

pub(crate) mod alpha_beta;
mod bit_set;
mod budget;
pub(crate) mod network;
mod proof;
pub(crate) mod prover;
pub(crate) mod searcher;
pub(crate) mod shapes;
mod side;
pub(crate) mod solver;
pub(crate) mod ultimate;
pub(crate) mod weights;
pub(crate) mod windows;
mod zobrist;

pub use budget::Budget;
pub(crate) use proof::Proof;
