//! The window that the page runs in: its features and its closing.

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use rand::{Rng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::protocol::{CODE_ALPHABET, endpoints::SERVER_HEADER};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::{browser::base_url, time::with_timeout};

const RESTART_TIMEOUT_MS: u32 = 10_000;
const RESTART_RETRY_MS: u32 = 1_000;

/// The address of one of the page's files, which the `<meta>` of this name holds.
pub fn asset_url(name: &str) -> String {
    let meta = document().query_selector(&format!("meta[name={name}]")).ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// `None` if there is no answer, or it is an error.
pub async fn fetch_text(address: &str) -> Option<String> {
    JsFuture::from(fetch(address).await?.text().ok()?).await.ok()?.as_string()
}

/// Makes a request, and says whether the server has answered it, rather than a Wi-Fi login page or nobody.
pub async fn reaches_server(address: &str) -> bool {
    // trunk serves the page itself.
    fetch(address).await.is_some_and(|response| is_from_our_server(&response) || cfg!(feature = "trunk"))
}

async fn fetch(address: &str) -> Option<Response> {
    let response: Response = JsFuture::from(window().fetch_with_str(address)).await.ok()?.unchecked_into();
    response.ok().then_some(response)
}

pub fn is_from_our_server(response: &Response) -> bool {
    response.headers().has(SERVER_HEADER).unwrap_or(false)
}

/// Characters of the kind that ids are made of.
pub fn random_code(length: usize, mut rng: Xoshiro256PlusPlus) -> String {
    (0..length).map(|_| char::from(CODE_ALPHABET[rng.next_u32() as usize % CODE_ALPHABET.len()])).collect()
}

/// Whether `owner` has a feature. Plain HTTP lacks several that localhost has.
pub fn has_feature(owner: &JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(owner, &feature.into()).is_ok_and(|value| !value.is_undefined())
}

/// Calls `action` if the page closes or reloads while the result lives.
pub fn on_page_closing(action: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pagehide", move |_| action())
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Loads the page anew at this path below its base, in place of the current step in the history.
///
/// Nothing but `meanwhile` shows until then. With no offline copy it waits for the server, or the tab would be lost.
pub fn restart_at(path: &str, meanwhile: &str) {
    let address = base_url() + path;
    if let Some(body) = document().body() {
        body.set_inner_html(r#"<main class="page"><p class="loading"></p></main>"#);
        body.query_selector("p").ok().flatten().inspect(|text| text.set_text_content(Some(meanwhile)));
    }
    spawn_local(async move {
        let navigator = window().navigator();
        let has_copy =
            has_feature(&navigator, "serviceWorker") && navigator.service_worker().controller().is_some();
        while !has_copy && with_timeout(RESTART_TIMEOUT_MS, reaches_server(&base_url())).await != Some(true) {
            TimeoutFuture::new(RESTART_RETRY_MS).await;
        }
        // An address that differs only in its fragment would load nothing.
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        reload();
    });
}

pub fn print() {
    let _ = window().print();
}
