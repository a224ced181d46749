//! The routes under `/tournaments`.

mod answer;
pub mod commands;
pub mod downloads;
pub mod hosting;
pub mod reading;
pub mod socket;
mod spreadsheet;
mod wall;
