//! Moments, as the database keeps them and the API writes them, and the clock that they come from.

mod clock;
mod timeouts;

use std::{
    fmt,
    ops::{Add, Sub},
    time::Duration,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::{
    clock::{Clock, ClockReading},
    timeouts::Timeouts,
};

/// Milliseconds since the Unix epoch. Displays as RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    /// The epoch, which is before anything that happens here.
    pub const EPOCH: Self = Self(0);
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(milliseconds(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(milliseconds(duration)))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}", Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::MAX))
    }
}

/// The milliseconds for which games could be played, over all the server's runs. Everyone's time runs on this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayTime(pub i64);

impl PlayTime {
    /// It has always passed.
    pub const ZERO: Self = Self(0);

    /// Returns 0 if `earlier` is later, as it may be after an outage.
    pub fn milliseconds_since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0).try_into().unwrap_or_default()
    }
}

impl Add<Duration> for PlayTime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(milliseconds(duration)))
    }
}

impl Sub<Duration> for PlayTime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(milliseconds(duration)))
    }
}

/// A time of day, and the play time that goes with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub time: Time,
    /// See [`Clock::expiry_time`].
    pub expiry_time: Time,
    /// The time of day less play time, once any grace is over.
    pub offset_ms: i64,
    /// Where the last outage stopped play time. It stays there until the grace is over.
    pub paused_at: PlayTime,
    /// How many outages there have been.
    pub outages: u32,
}

impl Moment {
    pub fn play_time(self) -> PlayTime {
        PlayTime(self.time.0.saturating_sub(self.offset_ms)).max(self.paused_at)
    }

    /// When `play_time` will come, if there is no further outage.
    pub fn time_of(self, play_time: PlayTime) -> Time {
        Time(play_time.0.saturating_add(self.offset_ms))
    }
}

fn milliseconds(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
