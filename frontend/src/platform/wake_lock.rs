//! Keeps the screen on. Browsers offer that only on HTTPS and localhost, and may refuse it to save the battery.

use gloo_events::EventListener;
use js_sys::{Array, Function, Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// For as long as the calling component or effect lives.
pub fn keep_screen_on() {
    let lock = StoredValue::new_local(WakeLock::request());
    // The browser releases it whenever the tab is hidden.
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| {
        lock.set_value(WakeLock::request())
    }));
}

/// It is released when dropped, even if it has yet to be granted.
struct WakeLock(Option<JsFuture>);

impl WakeLock {
    fn request() -> Self {
        let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok();
        let request = |locks| call(&locks, "request", &Array::of1(&"screen".into()));
        Self(locks.filter(|_| !document().hidden()).and_then(request))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(request) = self.0.take() {
            spawn_local(async move { drop(request.await.map(|lock| call(&lock, "release", &Array::new()))) });
        }
    }
}

/// By name, since `web_sys` has this API only among its unstable ones.
fn call(object: &JsValue, method: &str, arguments: &Array) -> Option<JsFuture> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    Some(method.apply(object, arguments).ok()?.dyn_into::<Promise>().ok()?.into())
}
