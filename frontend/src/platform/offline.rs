//! Has the service worker keep the page for use offline.

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::environment::has_feature;

/// The copy holds the engine and every screen, which must not compete with the way to a first move.
const DELAY_MS: u32 = 3_000;

#[derive(Clone, Copy)]
pub struct OfflineCopy {
    has_asked: StoredValue<bool>,
    prefetch: Callback<()>,
}

/// Plain HTTP has no service worker. There `prefetch` runs instead, to fetch what this tab could need offline.
pub fn provide_offline_copy(prefetch: Callback<()>) {
    let copy = OfflineCopy { has_asked: StoredValue::new(false), prefetch };
    Timeout::new(DELAY_MS, move || copy.prepare()).forget();
    provide_context(copy);
}

pub fn use_offline_copy() -> OfflineCopy {
    expect_context()
}

/// Has the copy, if there is one, take the page's new language.
pub fn renew_pages() {
    let navigator = window().navigator();
    if has_feature(&navigator, "serviceWorker")
        && let Ok(ready) = navigator.service_worker().ready()
    {
        // It waits for a worker that is still installing, which may have taken the old language.
        spawn_local(async {
            if let Ok(registration) = JsFuture::from(ready).await {
                let worker = registration.unchecked_into::<ServiceWorkerRegistration>().active();
                let _ = worker.map(|worker| worker.post_message(&JsValue::NULL));
            }
        });
    }
}

impl OfflineCopy {
    pub fn prepare(self) {
        // Under trunk a service worker would hide changes.
        if self.has_asked.get_value() || cfg!(feature = "trunk") {
            return;
        }
        self.has_asked.set_value(true);
        let navigator = window().navigator();
        if has_feature(&navigator, "serviceWorker") {
            let registering = navigator.service_worker().register("service-worker.js");
            spawn_local(async { drop(JsFuture::from(registering).await) });
        } else {
            self.prefetch.run(());
        }
    }
}
