//! The routes under `/games`.

pub mod arrival;
pub mod commands;
pub mod games;
pub mod long_poll;
pub mod offers;
pub mod socket;

pub use self::commands::run_detached;
