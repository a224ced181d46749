//! Has the service worker keep the page for use offline.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;

/// It fetches the engine too, which must not compete with the way to a first move.
const DELAY_MS: u32 = 3_000;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

pub fn prepare_soon() {
    Timeout::new(DELAY_MS, prepare).forget();
}

pub fn prepare() {
    let navigator = window().navigator();
    // Plain HTTP has no service workers, and under trunk one would hide changes.
    if !HAS_ASKED.replace(true) && super::has(&navigator, "serviceWorker") && !cfg!(feature = "trunk") {
        let registering = navigator.service_worker().register("service-worker.js");
        leptos::task::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(registering).await) });
    }
}
