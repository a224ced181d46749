//! Tournaments.

mod consistency;
mod games;
mod hosting;
mod updates;
