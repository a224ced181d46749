//! Keeps play time, which runs only while games can be played, so that an outage counts against nobody.

mod heartbeat;
mod sql;
mod tracker;

pub use self::tracker::OutageTracker;
