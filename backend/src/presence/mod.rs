//! Whether a player who is waiting for someone is still there.
//!
//! `live` counts each game's connections, and a tournament keeps its entrants' presence in its own document.

mod sql;
mod tracker;

pub use self::tracker::PresenceTracker;
