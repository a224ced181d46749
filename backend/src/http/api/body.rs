//! Request bodies, which are read as JSON whatever their `Content-Type`.

use std::time::Duration;

use axum::{
    body::{Bytes, HttpBody},
    extract::{FromRequest, Request},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use tictactoe_shared::{Name, Rules, Save, decode_json_text, wire::ErrorCode};
use utoipa::ToSchema;

use crate::error::{Error, Result};

/// The largest body is a save.
const MAX_BYTES: usize = Save::MAX_BYTES;
const TIMEOUT: Duration = Duration::from_secs(15);

/// A JSON object. No body at all counts as `{}`.
pub struct Body<T>(pub T);

/// A save, in any of the forms that its file may have.
pub struct SaveBody(pub Save);

/// The body of a command that takes no fields.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = read(request).await?;
        let text = decode_json_text(&bytes)
            .map_err(|cause| Error::bad_request(format!("the body cannot be read: {cause}")))?;
        parse(if text.trim().is_empty() { "{}" } else { &text }).map(Self)
    }
}

impl<S: Sync> FromRequest<S> for SaveBody {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = read(request).await?;
        Ok(Self(Save::from_bytes(if bytes.is_empty() { b"{}" } else { &bytes })?))
    }
}

async fn read(request: Request) -> Result<Bytes> {
    let too_large =
        || Error::new(ErrorCode::TooLarge, format!("a body has at most {} KiB", MAX_BYTES / 1024));
    let body = request.into_body();
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(TIMEOUT, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) | Err(_) => Err(Error::bad_request("the body did not arrive whole")),
    }
}

/// Reads a JSON object, naming the field that is at fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    // Through a map, or serde would also fill a struct from an array.
    let fields: Map<String, Value> = serde_json::from_str(text)
        .map_err(|cause| Error::bad_request(format!("this is not a JSON object: {cause}")))?;
    from_json(Value::Object(fields))
}

pub fn from_json<T: DeserializeOwned>(json: Value) -> Result<T> {
    // serde names Rust's types, which mean nothing to a bot's author.
    const PLAINER: [(&str, &str); 4] = [
        ("expected i64", "expected a whole number"),
        ("expected u64", "expected a whole number from 1"),
        ("expected u32", "expected a whole number from 0"),
        ("expected string or map", "expected a string"),
    ];
    serde_path_to_error::deserialize(json).map_err(|cause| {
        Error::bad_request(PLAINER.iter().fold(cause.to_string(), |text, (from, to)| text.replace(from, to)))
    })
}

/// Checked after the body is parsed, so that a refusal has its own code.
pub fn name(typed: Option<&str>) -> Result<Option<Name>> {
    Ok(Name::parse(typed.unwrap_or_default())?)
}

/// Checked after the body is parsed, so that a refusal has its own code.
pub fn rules(json: Option<&Value>) -> Result<Rules> {
    Ok(json.map_or(Ok(Rules::CLASSIC), Rules::from_json)?)
}
