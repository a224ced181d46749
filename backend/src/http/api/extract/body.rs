//! Request bodies, which are read as JSON whatever their `Content-Type`.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Bytes, HttpBody},
    extract::{FromRequest, Request},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tictactoe_shared::{
    FairStart, Name, Rules, Save, decode_text,
    protocol::{ErrorCode, Unchecked},
};

use crate::{
    error::{Error, Result},
    http::app::App,
};

/// The largest body is a save.
const MAX_BYTES: usize = Save::MAX_BYTES;

/// A JSON object. No body at all counts as `{}`.
pub struct Body<T>(pub T);

/// A save, in any of the forms that its file may have.
pub struct SaveBody(pub Save);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        parse_bytes(&read(request.into_body(), app.timeouts.request_body).await?).map(Self)
    }
}

impl FromRequest<Arc<App>> for SaveBody {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let bytes = read(request.into_body(), app.timeouts.request_body).await?;
        Ok(Self(Save::from_bytes(if bytes.is_empty() { b"{}" } else { &bytes })?))
    }
}

pub async fn read(body: axum::body::Body, time_limit: Duration) -> Result<Bytes> {
    let too_large =
        || Error::new(ErrorCode::TooLarge, format!("a body has at most {} KiB", MAX_BYTES / 1024));
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(time_limit, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) | Err(_) => Err(Error::bad_request("the body did not arrive whole")),
    }
}

/// As [`Body`] does, for a handler whose body is too large to parse on the connections' thread.
pub fn parse_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = decode_text(bytes)
        .map_err(|cause| Error::bad_request(format!("the body cannot be read: {cause}")))?;
    // Only what JSON itself counts as white space.
    let is_blank = text.trim_matches([' ', '\t', '\r', '\n']).is_empty();
    parse(if is_blank { "{}" } else { &text })
}

/// Reads a JSON object. An error names the field that is wrong.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    // Through a map, or serde would also fill a struct from an array.
    let fields: Map<String, Value> = serde_json::from_str(text)
        .map_err(|cause| Error::bad_request(format!("this is not a JSON object: {cause}")))?;
    from_json(Value::Object(fields))
}

pub fn from_json<T: DeserializeOwned>(json: Value) -> Result<T> {
    // serde names Rust's types, which mean nothing to a bot's author.
    const REWORDINGS: [(&str, &str); 4] = [
        ("expected i64", "expected a whole number"),
        ("expected u64", "expected a whole number from 1"),
        ("expected u32", "expected a whole number from 0"),
        ("expected string or map", "expected a string"),
    ];
    serde_path_to_error::deserialize(json).map_err(|cause| {
        Error::bad_request(
            REWORDINGS.iter().fold(cause.to_string(), |text, (from, to)| text.replace(from, to)),
        )
    })
}

/// Checked after the body is parsed, so that a refusal has its own code.
pub fn name(typed: Option<&str>) -> Result<Option<Name>> {
    Ok(Name::parse(typed.unwrap_or_default())?)
}

/// Checked after the body is parsed, so that a refusal has its own code.
pub fn rules(given: Option<&Unchecked<Rules>>) -> Result<Rules> {
    Ok(given.map_or(Ok(Rules::CLASSIC), |rules| Rules::from_json(rules.json()))?)
}

pub fn fair_start(given: Option<bool>, rules: Rules) -> Result<bool> {
    if given == Some(true) && !FairStart::suits(rules) {
        let detail = "`fair_start` is only for five in a row: `rules` of 15 by 15, where a line of 5 wins";
        return Err(Error::new(ErrorCode::InvalidRules, detail));
    }
    Ok(given.unwrap_or_default())
}
