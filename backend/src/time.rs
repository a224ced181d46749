//! Moments, as the database keeps them and the API writes them.

use std::{fmt, ops::Add, time::Duration};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Milliseconds since the Unix epoch. Displays as RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    /// Before anything that happens here.
    pub const LONG_AGO: Self = Self(0);

    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }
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
