//! Measuring time.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::window;

/// Milliseconds since the page opened. Setting the device's clock does not move it.
pub fn monotonic_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// By the device's clock, since a time in RFC 3339.
pub fn milliseconds_since(time: &str) -> f64 {
    Date::now() - Date::parse(time)
}

/// `None` if `future` takes longer than this, and it is then dropped.
pub async fn with_timeout<T>(milliseconds: u32, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), TimeoutFuture::new(milliseconds)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}
