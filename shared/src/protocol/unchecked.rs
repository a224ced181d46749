use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// JSON that is meant to be a `T`.
///
/// The server checks it after it has read the request, so that a refusal can have its own code.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Unchecked<T> {
    json: Value,
    #[serde(skip)]
    meant_as: PhantomData<T>,
}

impl<T> Unchecked<T> {
    /// The JSON as it was sent.
    pub const fn json(&self) -> &Value {
        &self.json
    }
}

impl<T: Serialize> From<T> for Unchecked<T> {
    fn from(value: T) -> Self {
        Self { json: serde_json::to_value(value).unwrap_or_default(), meant_as: PhantomData }
    }
}
