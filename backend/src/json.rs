//! Writes the JSON that every move needs: once for the store, and once for each socket.

use serde::{Serialize, ser::Error as _};

/// Holds a classic game's snapshot, which would otherwise outgrow its buffer three times.
const USUAL_BYTES: usize = 1024;

pub fn to_text(value: &impl Serialize) -> serde_json::Result<String> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut bytes, value)?;
    String::from_utf8(bytes).map_err(serde_json::Error::custom)
}
