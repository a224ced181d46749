//! Hints and square values during a game, and the review after it.

mod help;
mod judgement;
mod review;
mod review_controls;

pub use help::{Help, HelpButtons};
pub use review::Review;
pub use review_controls::{ReviewButtons, Timeline};
