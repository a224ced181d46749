//! Periodic cleanup: expired rows, old data and unused memory.

mod prune;
mod sql;
mod tasks;

pub use self::{
    prune::Pruner,
    tasks::{clean_up_periodically, delete_side_copies_periodically, prune_periodically},
};
