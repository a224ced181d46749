//! Plays a bot on a server, by requests and long polls. A [`Harness`] does all the I/O.

mod client;
mod game;
mod harness;
mod outing;
mod tournament;

pub use harness::{Halt, Harness, News, Request, Setback};
pub use outing::{Outing, Plan, Venue};
