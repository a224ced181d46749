//! Moments, as the database keeps them and the API writes them, and the clock that they come from.

use std::{
    fmt,
    ops::Add,
    sync::Arc,
    time::{Duration, SystemTime},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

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
        Time::LONG_AGO + self.0().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }
}

/// Milliseconds since the Unix epoch. Displays as RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    /// The epoch, which is before anything that happens here.
    pub const LONG_AGO: Self = Self(0);
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}", Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::MAX))
    }
}
