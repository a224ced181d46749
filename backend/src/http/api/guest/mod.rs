//! The routes under `/guests`.

pub mod guests;
pub mod open_games;
pub mod progress;
pub mod session;
pub mod socket;
