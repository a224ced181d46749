//! Measuring and showing time.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Date, Intl::DateTimeFormat, JSON};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

/// Milliseconds since the page opened. Setting the device's clock does not move it.
pub fn steady_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The time of day by the device's clock, in RFC 3339.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// `None` if `future` takes longer than this, and it is then dropped.
pub async fn within<T>(milliseconds: u32, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), TimeoutFuture::new(milliseconds)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}

/// An RFC 3339 time, as the reader's own calendar and clock write it.
pub fn local_time(time: &str) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    // The browser picks the locale, since `navigator.language` can be one that it throws on, such as `C`.
    let format = DateTimeFormat::new(&Array::new(), options.unchecked_ref()).format();
    let text = format.call1(&JsValue::NULL, &Date::parse(time).into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
