//! Whether a player who is waiting for someone is still there.
//!
//! `live` counts each game's connections, and a tournament keeps its entrants' presence in its own document.

mod rematch_requests;
mod sql;
mod tracker;

pub use self::{rematch_requests::lapse_rematch_requests, tracker::PresenceTracker};
