//! Records the time during which no node could serve, so that it counts against no player's clock.

mod sql;
mod tracker;
mod uptime;

pub use self::tracker::OutageTracker;
