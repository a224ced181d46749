//! The server with its page, the terminal game, and the commands that run a bot.
//!
//! This library is not a public API, and any release may change it. It exists so that tests can start a
//! [`Server`] in their own process, with a [`Clock`] and [`Timeouts`] of their own. What stays the same from
//! release to release is the command line, the HTTP API and the stored data.

mod class;
mod cli;
mod error;
mod game;
mod guest;
mod housekeeping;
mod http;
mod id;
mod json;
mod language;
mod licences;
mod live;
mod metrics;
mod outages;
mod presence;
mod printing;
mod quick_match;
mod saves;
mod server;
mod store;
mod time;
mod tls;
mod topic;
mod tournament;
mod workers;

pub use cli::run;
pub use http::PublicUrl;
pub use server::{ServeOptions, Server};
pub use time::{Clock, Timeouts};
