//! The routes under `/guests`.

pub mod guests;
pub mod open_games;
pub mod socket;
