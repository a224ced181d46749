//! How tournaments are stored and found.

mod document;
mod games;
mod tournaments;

pub use self::tournaments::TournamentChange;
