//! The time of day, and a monotonic time that setting the system's clock does not move.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::{Duration, SystemTime},
};

use super::Time;

/// The system's clock counts as set once it is this far from where it should be.
const MIN_STEP_MS: i64 = 100;

/// The server's only source of time.
#[derive(Clone)]
pub struct Clock(Arc<Sources>);

struct Sources {
    read: Box<dyn Fn() -> (SystemTime, Duration) + Send + Sync>,
    /// The time of day at which the monotonic clock read 0.
    origin: Time,
    step_ms: AtomicI64,
    lowest_step_ms: AtomicI64,
}

/// The clock at one instant.
#[derive(Clone, Copy)]
pub struct ClockReading {
    /// The time of day.
    pub time: Time,
    /// What the time of day would be if nobody had set the clock since the server started.
    pub steady: Time,
    pub expiry_time: Time,
}

impl Clock {
    /// A clock that shows whatever `read` gives: the time of day, and a monotonic time.
    pub fn new(read: impl Fn() -> (SystemTime, Duration) + Send + Sync + 'static) -> Self {
        let (system_time, monotonic) = read();
        Self(Arc::new(Sources {
            read: Box::new(read),
            origin: time_of(system_time) - monotonic,
            step_ms: AtomicI64::new(0),
            lowest_step_ms: AtomicI64::new(0),
        }))
    }

    /// The operating system's clocks.
    pub fn system() -> Self {
        // Unlike the standard library's, this counts on while the machine sleeps, so a sleep shows as an outage.
        let started = boot_time::Instant::now();
        Self::new(move || (SystemTime::now(), started.elapsed()))
    }

    pub(crate) fn now(&self) -> Time {
        self.read().time
    }

    /// What to compare an expiry with. It follows the clock back but not forward, so that no step deletes anything.
    pub(crate) fn expiry_time(&self) -> Time {
        self.read().expiry_time
    }

    /// How far the clock has been set since the server started, as of the last reading.
    pub(crate) fn step_ms(&self) -> i64 {
        self.0.step_ms.load(Relaxed)
    }

    pub(crate) fn read(&self) -> ClockReading {
        let Sources { read, origin, step_ms, lowest_step_ms } = &*self.0;
        let (system_time, monotonic) = read();
        let steady = *origin + monotonic;
        let measured = time_of(system_time).0 - steady.0;
        // A step is rounded and then kept, so that a deadline reads the same each time and on every node.
        if measured.abs_diff(self.step_ms()) > MIN_STEP_MS.unsigned_abs() {
            let rounded = (measured + MIN_STEP_MS / 2).div_euclid(MIN_STEP_MS) * MIN_STEP_MS;
            step_ms.store(rounded, Relaxed);
            lowest_step_ms.fetch_min(rounded, Relaxed);
        }
        let expiry_time = Time(steady.0 + lowest_step_ms.load(Relaxed));
        ClockReading { time: Time(steady.0 + self.step_ms()), steady, expiry_time }
    }
}

fn time_of(system_time: SystemTime) -> Time {
    Time::EPOCH + system_time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

#[test]
fn a_step_moves_the_time_of_day_but_brings_no_expiry_closer() {
    let milliseconds = Arc::new(std::sync::Mutex::new([50_000, 0]));
    let shown = milliseconds.clone();
    let clock = Clock::new(move || {
        let [system, monotonic] = shown.lock().unwrap().map(Duration::from_millis);
        (SystemTime::UNIX_EPOCH + system, monotonic)
    });
    for (clocks, expected) in [
        ([51_003, 1_000], [51_000, 51_000, 51_000]),
        ([91_999, 2_000], [92_000, 52_000, 52_000]),
        ([13_001, 3_000], [13_000, 53_000, 13_000]),
        ([54_000, 4_000], [54_000, 54_000, 14_000]),
    ] {
        *milliseconds.lock().unwrap() = clocks;
        let ClockReading { time, steady, expiry_time } = clock.read();
        assert_eq!([time.0, steady.0, expiry_time.0], expected);
    }
}
