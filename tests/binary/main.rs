//! Black-box tests of the real binary: its API, its sockets, its commands, and how it survives failures.
//!
//! A test that would wait out a timeout starts the same server in its own process, with shorter ones.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a helper that fails should fail its test"
)]

mod analysis;
mod class;
mod cli;
mod clock_steps;
mod cluster;
mod fairness;
mod game;
mod guest;
mod http;
mod operations;
mod outages;
mod page;
mod presence;
mod quick_match;
mod reported_presence;
mod saves;
mod store;
mod support;
mod tournament;
