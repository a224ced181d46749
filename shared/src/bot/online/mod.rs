//! Plays a bot on a server, by requests and long polls. A [`BotRuntime`] does all the I/O.

mod client;
mod game;
mod runtime;
mod session;
mod tournament;

pub use runtime::{AttemptError, BotRuntime, Request, SessionError, SessionEvent};
pub use session::{BotSession, OpponentSource, SessionPlan};
