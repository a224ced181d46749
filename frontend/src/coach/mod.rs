//! Hints and square values during a game, and the review after it.
//!
//! Only `wishes.rs` and `handle.rs` are in the first load. The rest is fetched when something is first asked.

mod adviser;
mod drawing;
mod handle;
mod help;
mod legend;
mod notebook;
mod review;
mod wishes;

pub use handle::{Coach, HelpButtons};
pub use wishes::Wishes;
