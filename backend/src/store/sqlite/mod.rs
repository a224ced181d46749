//! The embedded database: one file, for one server.

mod backup;
mod execute;
mod open;
mod worker;

pub use self::{backup::back_up, open::open_to_read, worker::Worker};
