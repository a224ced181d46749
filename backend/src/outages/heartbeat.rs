//! How play time follows from the last heartbeat and the monotonic clock. Everything here is pure.

use std::time::Duration;

use crate::time::{ClockReading, Moment, PlayTime, Time, Timeouts};

/// Nodes whose play times are this close are left as they are, so that they show the same deadlines.
const TOLERANCE: Duration = Duration::from_millis(100);

/// A moment at which games could be played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heartbeat {
    /// Counts those that were stored, by any node.
    pub number: i64,
    /// The time of day. It measures nothing, since anyone may set the clock.
    pub time: Time,
    /// Play time, less what is left of a grace.
    pub counter: PlayTime,
    pub paused_at: PlayTime,
    pub outages: u32,
}

impl Heartbeat {
    pub fn play_time(self) -> PlayTime {
        self.counter.max(self.paused_at)
    }

    /// The moment at which `clock` was read, if that is `elapsed` after this heartbeat.
    pub fn moment(self, elapsed: Duration, clock: ClockReading) -> Moment {
        let ClockReading { time, expiry_time, .. } = clock;
        let offset_ms = time.0.saturating_sub((self.counter + elapsed).0);
        Moment { time, expiry_time, offset_ms, paused_at: self.paused_at, outages: self.outages }
    }

    /// For a process that does not serve: the moment of `clock`, supposing that a server has run ever since.
    pub fn moment_without_outage(self, clock: ClockReading) -> Moment {
        self.moment(between(self.time, clock.time).unwrap_or_default(), clock)
    }

    /// Nothing after this heartbeat has counted, and nothing will until a grace has passed.
    fn after_outage(self, timeouts: &Timeouts) -> Self {
        let (paused_at, outages) = (self.play_time(), self.outages.saturating_add(1));
        Self { counter: paused_at - timeouts.outage_grace, paused_at, outages, ..self }
    }
}

/// What one node knows of play time.
#[derive(Clone, Copy)]
pub struct LastHeartbeat {
    pub heartbeat: Heartbeat,
    /// By the monotonic clock. `None` if it is from before the server started.
    at: Option<Time>,
}

impl LastHeartbeat {
    /// Starts the play time of a new database.
    pub fn first(clock: ClockReading) -> Self {
        Self { heartbeat: Heartbeat::default(), at: Some(clock.steady) }
    }

    pub fn before_start(heartbeat: Heartbeat) -> Self {
        Self { heartbeat, at: None }
    }

    /// Goes on from a heartbeat that another node has just stored.
    pub fn of_other_node(heartbeat: Heartbeat, clock: ClockReading, timeouts: &Timeouts) -> Self {
        // Only where the two nodes' clocks agree do they tell how long ago that was.
        let age = between(heartbeat.time, clock.time).filter(|&age| age <= timeouts.clock_heartbeat);
        Self { heartbeat, at: Some(clock.steady - age.unwrap_or_default()) }
    }

    /// `None` once the next heartbeat is overdue.
    pub fn confirmed_moment(self, clock: ClockReading, timeouts: &Timeouts) -> Option<Moment> {
        let elapsed = self.elapsed(clock).filter(|&elapsed| elapsed <= timeouts.outage_threshold)?;
        Some(self.heartbeat.moment(elapsed, clock))
    }

    /// While a heartbeat is overdue, it is as if the outage had ended on the last whole second. So the deadlines
    /// that clients are shown move once a second, and not with every look.
    pub fn moment(self, clock: ClockReading, timeouts: &Timeouts) -> Moment {
        self.confirmed_moment(clock, timeouts).unwrap_or_else(|| {
            let into_second = Duration::from_millis(clock.steady.0.unsigned_abs() % 1000);
            self.heartbeat.after_outage(timeouts).moment(into_second, clock)
        })
    }

    /// The heartbeat for now, given the one that the store has.
    pub fn next(self, stored: Heartbeat, clock: ClockReading, timeouts: &Timeouts) -> Self {
        let last = if stored.number < self.heartbeat.number {
            // The database has been restored, with the games as they stood then.
            Self::before_start(stored)
        } else if stored.outages != self.heartbeat.outages {
            Self::of_other_node(stored, clock, timeouts)
        } else {
            self
        };
        let newest = Heartbeat { counter: stored.counter.max(last.heartbeat.counter), ..stored };
        let heartbeat = match last.elapsed(clock).map(|elapsed| last.heartbeat.counter + elapsed) {
            Some(counter) if counter + TOLERANCE < newest.counter => newest,
            Some(counter) if counter <= newest.counter + timeouts.outage_threshold => {
                Heartbeat { counter, ..newest }
            }
            _ => newest.after_outage(timeouts),
        };
        Self { heartbeat: Heartbeat { time: clock.time, ..heartbeat }, at: Some(clock.steady) }
    }

    pub fn elapsed(self, clock: ClockReading) -> Option<Duration> {
        between(self.at?, clock.steady)
    }
}

/// `None` if `later` is earlier.
fn between(earlier: Time, later: Time) -> Option<Duration> {
    later.0.saturating_sub(earlier.0).try_into().ok().map(Duration::from_millis)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    /// Up to three nodes that beat, stall, restart and have their clocks set, each at random.
    #[test]
    fn play_time_never_jumps_and_neither_an_outage_nor_its_grace_counts() {
        let (timeouts, mut played_ms) = (Timeouts::default(), 0);
        for seed in 0..300 {
            let mut rng = StdRng::seed_from_u64(seed);
            let (mut stored, mut now, mut stored_at, mut grace_until) = (Heartbeat::default(), 0, 0, 0);
            let mut nodes = vec![(LastHeartbeat::before_start(stored), 0); rng.random_range(1..4)];
            for _ in 0..200 {
                now += if rng.random_ratio(1, 20) {
                    rng.random_range(3_000..60_000)
                } else {
                    rng.random_range(0..500)
                };
                let index = rng.random_range(0..nodes.len());
                let (last, step) = &mut nodes[index];
                match rng.random_range(0..30) {
                    0 => *last = LastHeartbeat::before_start(stored),
                    1 => *step = rng.random_range(-9..9) * 3_600_000,
                    _ => {}
                }
                let clock =
                    ClockReading { time: Time(now + *step), steady: Time(now), expiry_time: Time(now) };
                *last = last.next(stored, clock, &timeouts);
                last.heartbeat.number += 1;
                let (gap, next) = (now - stored_at, last.heartbeat);

                let gained = next.play_time().0 - stored.play_time().0;
                // Two nodes may differ by the tolerance.
                assert!((-100..=2_000).contains(&gained), "seed {seed}: {gained} ms in {gap}");
                if next.outages > stored.outages {
                    assert_eq!(gained, 0, "seed {seed}");
                    grace_until = now + 10_000;
                }
                assert!(now > grace_until || gained == 0, "seed {seed}: time ran in a grace");
                assert!(gap < 3_000 || gained == 0, "seed {seed}: an outage counted");
                assert!(next.play_time().0 <= now, "seed {seed}");
                (stored, stored_at) = (next, now);
            }
            played_ms += stored.play_time().0;
        }
        assert!(played_ms > 300 * 1_000, "time hardly ran: {played_ms} ms");
    }
}
