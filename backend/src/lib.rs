//! The server with its page, the terminal game, and the commands that run a bot.
//!
//! This library is not a public API, and any release may change it. It exists so that tests can start a
//! [`Server`] in their own process, with a [`Clock`] and [`Timeouts`] of their own. What stays the same from
//! release to release is the command line, the HTTP API and the stored data.

mod admin;
mod attendance;
mod authentication;
mod bots;
mod broadcast;
mod cli;
mod code;
mod deadline_watch;
mod diagram;
mod director;
mod error;
mod feeds;
mod forgetting;
mod guest;
mod hall;
mod hosted;
mod http;
mod json;
mod maintenance;
mod metrics;
mod nodes;
mod notices;
mod offload;
mod printing;
mod program;
mod pruning;
mod public_url;
mod quick_match;
mod referee;
mod serve;
mod server;
mod shared_call;
mod sign_outs;
mod store;
mod terminal;
mod thinking;
mod time;
mod timekeeper;
mod timeouts;
mod tls;
mod topic;
mod tournament;
mod upkeep;
mod uptime;

pub use cli::ServeOptions;
pub use program::run;
pub use public_url::PublicUrl;
pub use server::Server;
pub use time::Clock;
pub use timeouts::Timeouts;
