//! A tournament that the server hosts: who has entered, who plays whom, and the standings.
//!
//! Everything here is pure. Time, randomness and the games' results come in as arguments.

mod commands;
mod context;
mod entrant;
mod events;
mod games;
mod results;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::{
    commands::TournamentCommand,
    context::EventContext,
    events::{AppliedEvents, TournamentEvents},
    results::{GameReport, GameToStop},
    state::{HostedTournament, no_such_tournament},
};
