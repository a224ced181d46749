//! Field deserializers that tolerate what a later version sends.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

/// Reads a list in which one item from a later version must not hide the others.
pub(super) fn readable_items<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let items = Vec::<Value>::deserialize(deserializer)?;
    Ok(items.iter().filter_map(|item| T::deserialize(item).ok()).collect())
}

/// Reads a field that may be missing, or from a later version, without failing what holds it.
pub(super) fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(&Value::deserialize(deserializer)?).ok())
}
