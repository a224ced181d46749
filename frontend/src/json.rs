//! JSON, always by way of `Value`. Serde compiles each type once for each reader and writer that it
//! meets, so keeping to one of each keeps the wasm small.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    convert(&parse(text))
}

/// `Null` if the text is not JSON.
pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

pub fn convert<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(json).ok()
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_value(value).unwrap_or_default().to_string()
}
