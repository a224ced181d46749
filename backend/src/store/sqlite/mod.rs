//! The embedded database: one file, for one server.

mod backup;
mod execute;
mod open;
mod worker;

pub use backup::back_up;
pub use open::open_to_read;
pub use worker::Worker;
