//! Hints and square values during a game, and the review after it.
//!
//! Only `inputs.rs` and `handle.rs` are in the first load. The rest is fetched when something is first asked.

mod cache;
mod drawing;
mod handle;
mod help;
mod inputs;
mod legend;
mod outputs;
mod review;
mod wording;

pub use self::{
    handle::{Coach, CoachMenu, HelpButtons},
    inputs::CoachInputs,
    wording::hint,
};
