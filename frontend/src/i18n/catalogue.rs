//! The patterns of the page's language. The wasm holds none: they are JSON, in an element of `index.html`.
//!
//! That begins with the groups that the first screens use. `page-loader.js` puts all of them in it before a part
//! of the page that needs more.

use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::document;
use serde_json::Value;
use web_sys::Element;

use crate::platform::json;

/// The key of a group of messages in the JSON. It is a static, so the build can tell which parts use the group.
#[derive(PartialEq)]
pub struct Group(pub &'static str);

static PARSED: Mutex<Option<Arc<Value>>> = Mutex::new(None);

/// An object with a list of patterns for each group, this one included.
pub fn patterns_with(group: &Group) -> Arc<Value> {
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    parsed.take_if(|parsed| parsed.get(group.0).is_none());
    parsed.get_or_insert_with(|| json::parse(&source()).into()).clone()
}

/// Takes all the messages of another language. What is on the screen stays as it is.
pub fn replace_messages(json: &str) {
    if let Some(holder) = holder() {
        holder.set_text_content(Some(json));
        let _ = holder.remove_attribute("data-all");
    }
    PARSED.lock().unwrap_or_else(PoisonError::into_inner).take();
}

fn holder() -> Option<Element> {
    document().get_element_by_id("messages")
}

#[cfg(not(feature = "trunk"))]
fn source() -> String {
    holder().and_then(|holder| holder.text_content()).unwrap_or_default()
}

/// trunk does not run the build that makes each language's page.
#[cfg(feature = "trunk")]
fn source() -> String {
    include_str!(concat!(env!("OUT_DIR"), "/english.json")).to_owned()
}
