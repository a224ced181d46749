//! The routes under `/tournaments`.

mod caller;
pub mod commands;
pub mod create;
mod csv;
pub mod downloads;
pub mod entrants;
mod live_boards;
pub mod read;
mod response;
pub mod socket;
mod workbook;
