//! The time by the server's clock. The device's own may be wrong, or be set during a game, so it is never read.

use js_sys::Date;
use leptos::prelude::*;

use crate::browser::steady_ms;

#[derive(Clone, Copy, Default)]
pub struct ServerClock {
    /// The server's time when the page opened, in milliseconds since the Unix epoch.
    origin_ms: StoredValue<f64>,
}

impl ServerClock {
    pub fn set(self, now: &str) {
        self.origin_ms.set_value(Date::parse(now) - steady_ms());
    }

    /// Takes in a time that is known to have passed. The page's count can stand still while a device sleeps.
    pub fn advance_to(self, past: &str) {
        if self.ms_until(past) > 0.0 {
            self.set(past);
        }
    }

    pub fn ms_until(self, time: &str) -> f64 {
        Date::parse(time) - self.origin_ms.get_value() - steady_ms()
    }
}
