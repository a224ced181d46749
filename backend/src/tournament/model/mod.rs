//! A tournament that the server hosts: who has entered, who plays whom, and the standings.
//!
//! Everything here is pure. Time, randomness and the games' results come in as arguments.

mod commands;
mod context;
mod entrant;
mod entries;
mod events;
mod forfeits;
mod games;
mod names;
mod report;
mod results;
mod score;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::{
    commands::TournamentCommand,
    context::EventContext,
    entrant::{ClientKind, EntrantRecord},
    events::{AppliedEvents, TournamentEvents},
    names::NameInGames,
    report::GameReport,
    results::GameToStop,
    score::points,
    state::{HostedTournament, no_such_tournament},
};
