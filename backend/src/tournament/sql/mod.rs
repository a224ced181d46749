//! How tournaments are stored and found.
//!
//! A tournament has a row, and so have each of its entrants and each side of each game that has ended.

mod backfill;
mod change;
mod document;
mod games;
mod results;
mod tournaments;

pub use self::{change::TournamentChange, document::ListedTournament, results::EntrantResult};
