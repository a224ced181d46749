use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Has Escape close a question while it `is_open`, for as long as the calling component lives.
pub fn close_on_escape(is_open: impl Fn() -> bool + 'static, close: impl Fn() + 'static) {
    StoredValue::new_local(EventListener::new(&window(), "keydown", move |event| {
        // While an input method is composing, Escape is its own.
        let is_escape = |press: &KeyboardEvent| press.key() == "Escape" && !press.is_composing();
        if event.dyn_ref().is_some_and(is_escape) && untrack(&is_open) {
            close();
        }
    }));
}
