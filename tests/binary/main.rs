//! Black-box tests of the real binary: its API, its sockets, its terminal game and its faults.
//!
//! A test that would wait out a timeout starts the same server in its own process, with shorter ones.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a helper that fails should fail its test"
)]

mod admin;
mod allowance;
mod analysis;
mod api_manual;
mod bot_check;
mod bot_manual;
mod bot_play;
mod bot_setbacks;
mod clocks;
mod deadlines;
mod devices;
mod endpoints;
mod fair_start;
mod fairness;
mod faults;
mod forgetting;
mod formats;
mod games;
mod hosting;
mod installing;
mod limits;
mod lists;
mod names;
mod nodes;
mod offers;
mod online;
mod open_games;
mod outages;
mod page;
mod postgres_connections;
mod presence;
mod quick_match;
mod rematch_requests;
mod saves;
mod sign_out;
mod sockets;
mod support;
mod takebacks;
mod terminal;
mod tournament_faults;
mod tournament_following;
mod tournament_hosting;
mod tournament_play;
