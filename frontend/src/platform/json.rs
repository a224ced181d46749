//! Reads and writes JSON by way of `Value`, which lets one unreadable part be told from the rest.

use js_sys::{Array, JSON, Object};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use wasm_bindgen::{JsCast, JsValue};

/// What is nested deeper reads as `null`, so that no text can overflow the stack.
const MAX_DEPTH: u8 = 32;

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    convert(&parse(text))
}

/// `Null` if the text is not JSON. The browser's parser spares the first load one of its own.
pub fn parse(text: &str) -> Value {
    JSON::parse(text).map(|parsed| from_js(&parsed, MAX_DEPTH)).unwrap_or_default()
}

fn from_js(parsed: &JsValue, depth_left: u8) -> Value {
    if let Some(text) = parsed.as_string() {
        return text.into();
    }
    if let Some(number) = parsed.as_f64() {
        return if number == number as i64 as f64 { (number as i64).into() } else { number.into() };
    }
    if !parsed.is_object() || depth_left == 0 {
        return parsed.as_bool().into();
    }
    let items = Object::values(parsed.unchecked_ref::<Object>())
        .into_iter()
        .map(|item| from_js(&item, depth_left - 1));
    if Array::is_array(parsed) {
        return items.collect();
    }
    let mut fields = Map::new();
    for (key, item) in Object::keys(parsed.unchecked_ref::<Object>()).into_iter().zip(items) {
        fields.insert(key.as_string().unwrap_or_default(), item);
    }
    fields.into()
}

pub fn convert<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(json).ok()
}

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// An object's keys come out in alphabetical order, so equal values give equal text.
pub fn write(value: &impl Serialize) -> String {
    to_value(value).to_string()
}
