//! Looking ahead. The computer's stronger levels and the coach are both built on these.
//!
//! | module | for | gives |
//! |---|---|---|
//! | `solver` | any grid with at most 16 free squares | exact values, and traps |
//! | `prover` | any board | exact values, as deep as the budget reaches |
//! | `grid` | larger grids | a ranking, and wins by consecutive threats |
//! | `ultimate` | Ultimate | a ranking, by tree search |
//!
//! Each keeps the board in its own fast form. Tests hold them to what `Position` says.

mod budget;
pub(crate) mod grid;
mod proof;
pub(crate) mod prover;
pub(crate) mod solver;
pub(crate) mod ultimate;

pub use budget::Budget;
pub(crate) use proof::Proof;
