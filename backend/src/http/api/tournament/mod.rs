//! The routes under `/tournaments`.

pub mod commands;
pub mod create;
pub mod downloads;
mod live_boards;
pub mod read;
mod response;
pub mod socket;
mod spreadsheet;
