//! Reads and writes JSON by way of `Value`, which lets one unreadable part be told from the rest.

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

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// An object's keys come out in alphabetical order, so equal values give equal text.
pub fn write(value: &impl Serialize) -> String {
    to_value(value).to_string()
}
