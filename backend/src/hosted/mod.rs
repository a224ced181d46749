//! A game that the server hosts: a position, who sits at it, and how it ended.
//!
//! Everything here is pure. Time, new ids and the computer's moves come in as arguments.

mod command;
mod game;
mod position_json;
#[cfg(test)]
mod tests;
mod view;

pub use command::{Change, Context};
pub use game::{ClaimPolicy, HostedGame, Occupant};
