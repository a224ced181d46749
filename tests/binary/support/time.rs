use std::time::Duration;

use super::{Setup, Timeouts, Value, json};

/// For a wait that a test does not want to sit through.
pub const SHORT_WAIT: Duration = Duration::from_millis(20);
/// The seconds for which time stands still after an outage.
pub const GRACE: u64 = 10;
pub const HOUR: u64 = 60 * 60;
pub const DAY: u64 = 24 * 60 * 60;

/// Gives a server with fast ticks the time to do what it must not. If it is slower, a test only proves less.
pub fn wait_for_ticks() {
    std::thread::sleep(10 * SHORT_WAIT);
}

pub fn turn_clock(seconds: u64) -> Value {
    json!({"kind": "turn", "seconds": seconds})
}

pub fn total_clock(seconds: u64, increment: u64) -> Value {
    json!({"kind": "total", "seconds": seconds, "increment": increment})
}

/// The time from one of the API's moments to another, which is not earlier.
#[track_caller]
pub fn between(earlier: &Value, later: &Value) -> Duration {
    let read = |moment: &Value| moment.as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    read(later).duration_since(read(earlier)).try_into().unwrap()
}

/// The seconds from a game's last change to its deadline.
#[track_caller]
pub fn seconds_to_move(game: &Value) -> f64 {
    between(&game["updated_at"], &game["deadline"]).as_secs_f64()
}

impl Setup {
    /// A server that notices at once what the clock shows.
    pub fn with_fast_ticks() -> Self {
        Self::with(Timeouts { tick: SHORT_WAIT, clock_heartbeat: SHORT_WAIT, ..Timeouts::default() })
    }

    pub fn pass(&self, seconds: u64) {
        self.clock.advance(Duration::from_secs(seconds));
    }
}
