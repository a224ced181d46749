//! A tournament that the server hosts: who has entered, who plays whom, and the standings.
//!
//! Everything here is pure. Time, randomness and the games' results come in as arguments.

mod agenda;
mod commands;
mod context;
mod entrant;
mod games;
mod pairing;
mod results;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use agenda::{Agenda, Proceedings};
pub use commands::TournamentCommand;
pub use context::Context;
pub use entrant::Sign;
pub use results::{GameToStop, Report};
pub use settings::{Schedule, Settings};
pub use state::{HostedTournament, no_such_tournament};
