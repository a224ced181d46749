//! The few calls to the browser that plain logic depends on. Native tests get `fake_browser.rs` in their place.

use js_sys::{Date, Object};
use leptos::prelude::{document, window};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use web_sys::Event;
pub use web_sys::Storage;

/// Such as `https://example.com/ttt/`.
pub fn base_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// Such as `/ttt/`.
pub fn base_path() -> String {
    web_sys::Url::new(&base_url()).map_or_else(|_| "/".to_owned(), |url| url.pathname())
}

/// The server marks the page if it gives every player a generated name.
pub fn takes_typed_names() -> bool {
    !has_root_class("no-typed-names")
}

/// The server marks Home if someone was waiting for a quick match as it was sent.
pub fn was_anyone_waiting() -> bool {
    has_root_class("someone-waits")
}

/// The server marks the page if the browser has sent the cookie of a session.
pub fn had_session() -> bool {
    has_root_class("has-session")
}

fn has_root_class(class: &str) -> bool {
    document().document_element().is_some_and(|root| root.class_list().contains(class))
}

pub fn rng() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    let _ = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut seed));
    Xoshiro256PlusPlus::from_seed(seed)
}

/// The time of day by the device's clock, in RFC 3339.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// Fires an event of the page's own at the window.
pub fn fire(event: &str) {
    let _ = Event::new(event).and_then(|event| window().dispatch_event(&event));
}

/// `None` if it is blocked.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// `None` if it is blocked.
pub fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn keys_of(storage: &Storage) -> Vec<String> {
    Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
}
