//! A game that the server hosts: a position, who sits at it, and how it ended.
//!
//! Everything here is pure. Time, new ids and the computer's moves come in as arguments.

mod beginning;
mod command;
mod context;
mod game;
mod game_clock;
mod in_tournament;
mod names;
mod negotiation;
mod offers;
mod position_json;
mod status;
#[cfg(test)]
mod tests;
mod timing;
mod view;

pub use beginning::Beginning;
pub use command::{Action, Change};
pub use context::{Context, Policy};
pub use game::{HostedGame, Occupant, TournamentLink};
pub use names::generated_entrant_name;
