//! What it takes to run someone's bot, whether it is a program in a terminal or a function in the page.
#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

pub mod check;
pub mod online;
mod tally;
mod turn;

pub use tally::Tally;
pub use turn::{BadSquare, game_at, square_chosen, started_by};
