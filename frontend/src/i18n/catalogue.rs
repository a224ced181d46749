//! The patterns of the page's language. The wasm holds none: the page fetches them, as a JSON list.

use std::cell::RefCell;

use serde_json::Value;

use crate::platform::json;

thread_local! {
    static PATTERNS: RefCell<Value> = RefCell::new(initial_patterns());
}

/// Takes the messages of a language. What is on the screen stays as it is.
pub fn set_messages(text: &str) {
    PATTERNS.set(json::parse(text));
}

pub fn with_pattern<T>(index: usize, read: impl FnOnce(&Value) -> T) -> T {
    PATTERNS.with_borrow(|patterns| read(&patterns[index]))
}

/// Native tests are in English.
fn initial_patterns() -> Value {
    if cfg!(test) {
        json::parse(include_str!(concat!(env!("OUT_DIR"), "/english.json")))
    } else {
        Value::Null
    }
}
