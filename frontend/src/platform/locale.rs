//! The page's language, and the plurals, numbers and dates that the browser knows for it.

use js_sys::{
    Array, Date,
    Intl::{DateTimeFormat, PluralRules},
    JSON, Number, Object, Reflect,
};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};

/// Every language has the board's own digits.
const LATIN_DIGITS: &str = "-u-nu-latn";

/// A tag, such as `de` or `zh-Hans`.
pub fn language() -> String {
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// `direction` is `ltr` or `rtl`.
pub fn set_language(tag: &str, direction: &str) {
    if let Some(root) = document().document_element() {
        let _ = (root.set_attribute("lang", tag), root.set_attribute("dir", direction));
    }
}

/// Such as `one` or `few`.
pub fn plural_category(count: u32) -> Option<String> {
    // Native tests have no browser, and are in English.
    if cfg!(test) {
        return Some(if count == 1 { "one" } else { "other" }.to_owned());
    }
    PluralRules::new(&Array::of1(&language().into()), &Object::new()).select(count.into()).as_string()
}

/// With its digits grouped, such as `4,520`.
pub fn local_number(number: usize) -> String {
    Number::from(number as u32).to_locale_string(&locale()).into()
}

/// An RFC 3339 time, by the reader's own clock.
pub fn local_time(time: &str) -> String {
    format_date(Date::parse(time), r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// `options` are those of `Intl.DateTimeFormat`, in JSON.
pub fn format_date(milliseconds: f64, options: &str) -> String {
    let options = JSON::parse(options).unwrap_or_default();
    let format = DateTimeFormat::new(&Array::of1(&locale().into()), options.unchecked_ref()).format();
    let text = format.call1(&JsValue::NULL, &milliseconds.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// The browser's own if that has the page's language, since it knows the region too: `en-GB` puts the day first.
fn locale() -> String {
    // Not `navigator.language`, which can be something that `Intl` throws on, such as `C`.
    let defaults = DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let own =
        Reflect::get(&defaults, &"locale".into()).ok().and_then(|own| own.as_string()).unwrap_or_default();
    let (own, page) = (own.split("-u-").next().unwrap_or_default(), language());
    format!("{}{LATIN_DIGITS}", if own.starts_with(&format!("{page}-")) { own } else { &page })
}
