//! Moments, as the database keeps them and the API writes them, and the clock that they come from.

mod timeouts;

use std::{
    fmt,
    ops::{Add, Sub},
    sync::Arc,
    time::{Duration, SystemTime},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::timeouts::Timeouts;

/// The server's only source of the time of day.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> SystemTime + Send + Sync>);

impl Clock {
    /// A clock that shows whatever `read` gives.
    pub fn new(read: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(read))
    }

    /// The operating system's clock.
    pub fn system() -> Self {
        Self::new(SystemTime::now)
    }

    pub(crate) fn now(&self) -> Time {
        Time::EPOCH + self.0().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }
}

/// Milliseconds since the Unix epoch. Displays as RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    /// The epoch, which is before anything that happens here.
    pub const EPOCH: Self = Self(0);

    /// Returns 0 if `earlier` is later.
    pub fn milliseconds_since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0).try_into().unwrap_or_default()
    }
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

/// The milliseconds for which the server has been up, over all its runs. Games' clocks run on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayTime(pub i64);

impl PlayTime {
    /// It has always passed.
    pub const ZERO: Self = Self(0);

    /// Returns 0 if `earlier` is later, as it may be by another node's clock.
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

/// A time of day, with the outages before it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub time: Time,
    pub downtime_ms: i64,
    /// The end of the last outage.
    pub resumed_at: Time,
}

impl Moment {
    pub fn play_time(self) -> PlayTime {
        PlayTime(self.time.0.saturating_sub(self.downtime_ms))
    }

    /// When `play_time` will come, if there is no further outage.
    pub fn time_of(self, play_time: PlayTime) -> Time {
        Time(play_time.0.saturating_add(self.downtime_ms))
    }
}

fn milliseconds(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
