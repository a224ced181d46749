//! Reads the `clock` of a request. The protocol's type reads anything, so that clients survive later versions.

use serde_json::{Map, Value};
use tictactoe_shared::protocol::{ErrorCode, TimeControl, Unchecked};

use crate::error::{Error, Result};

pub fn read(given: &Unchecked<TimeControl>) -> Result<TimeControl> {
    check(given.json()).map_err(|cause| Error::new(ErrorCode::InvalidClock, cause))
}

fn check(json: &Value) -> Result<TimeControl, String> {
    let fields = json.as_object().ok_or(r#"a clock is an object, such as {"kind":"turn","seconds":30}"#)?;
    let (control, known): (_, &[&str]) = match json["kind"].as_str() {
        Some("none") => (TimeControl::Unlimited, &["kind"]),
        Some("turn") => (TimeControl::Turn { seconds: seconds(fields, "seconds", 1)? }, &["kind", "seconds"]),
        Some("total") => {
            let (seconds, increment) = (seconds(fields, "seconds", 1)?, seconds(fields, "increment", 0)?);
            (TimeControl::Total { seconds, increment }, &["kind", "seconds", "increment"])
        }
        _ => return Err("a clock's `kind` is `none`, `turn` or `total`".to_owned()),
    };
    match fields.keys().find(|field| !known.contains(&field.as_str())) {
        Some(field) => Err(format!("this kind of clock has no field `{field}`")),
        None => Ok(control),
    }
}

/// A missing field counts as 0.
fn seconds(fields: &Map<String, Value>, field: &str, min: u32) -> Result<u32, String> {
    let max = TimeControl::MAX_SECONDS;
    let number = fields.get(field).map_or(Some(0), |value| value.as_u64()?.try_into().ok());
    number
        .filter(|number| (min..=max).contains(number))
        .ok_or_else(|| format!("a clock's `{field}` is a whole number from {min} to {max}, which is 14 days"))
}
