//! Tournaments.

mod absence;
mod consistency;
mod downloads;
mod games;
mod hosting;
mod names;
mod storage;
mod updates;
