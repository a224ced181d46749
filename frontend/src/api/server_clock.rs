//! The time by the server's clock. The device's own may be wrong, or be set during a game, so it is never read.

use gloo_timers::callback::Interval;
use js_sys::Date;
use leptos::prelude::*;

use crate::platform::monotonic_ms;

const TICK_MS: u32 = 200;

#[derive(Clone, Copy)]
pub struct ServerClock {
    /// The server's time when the page opened, in milliseconds since the Unix epoch.
    origin_ms: StoredValue<f64>,
    tick: Trigger,
}

impl ServerClock {
    /// It ticks for as long as the calling component lives.
    pub fn start() -> Self {
        let tick = Trigger::new();
        StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
        Self { origin_ms: StoredValue::default(), tick }
    }

    pub fn set(self, now: &str) {
        self.origin_ms.set_value(Date::parse(now) - monotonic_ms());
    }

    /// Whole seconds, rounded up and never below 0. Whatever reads this runs again at each tick.
    pub fn seconds_until(self, time: &str) -> u32 {
        self.tick.track();
        (self.ms_until(time) / 1000.0).ceil() as u32
    }

    fn ms_until(self, time: &str) -> f64 {
        Date::parse(time) - self.origin_ms.get_value() - monotonic_ms()
    }
}
