//! One request, and what can go wrong with it.

use std::{cell::Cell, fmt};

use js_sys::Date;
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use tictactoe_shared::wire::{ErrorCode, Problem};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use crate::json;

const TIMEOUT_MS: u32 = 10_000;
/// The server holds a long poll for 25 s.
const LONG_POLL_TIMEOUT_MS: u32 = 25_000 + TIMEOUT_MS;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, PartialEq)]
pub enum Failure {
    Refused(Problem),
    /// No answer came, or one came from a proxy in the server's place.
    Unreachable,
}

impl Failure {
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(problem) if problem.code == code)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(problem) => problem.fmt(formatter),
            Self::Unreachable => formatter.write_str("the server cannot be reached; check your connection"),
        }
    }
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Unreachable
    }
}

thread_local! {
    static CLOCK_OFFSET_MS: Cell<f64> = const { Cell::new(0.0) };
}

/// The server's time in milliseconds, so that a countdown is right on a device whose clock is not.
pub fn server_time() -> f64 {
    Date::now() + CLOCK_OFFSET_MS.get()
}

pub fn url(path: &str) -> String {
    format!("{}api/v1/{path}", crate::browser::base_url())
}

pub async fn send(method: &str, path: &str, token: Option<&str>, body: Option<String>) -> Result<String> {
    let headers = Headers::new()?;
    if let Some(token) = token {
        headers.set("Authorization", &format!("Bearer {token}"))?;
    }
    let request = RequestInit::new();
    request.set_method(method);
    request.set_headers(&headers);
    request.set_body(&body.into());
    let timeout = if path.contains("?after=") { LONG_POLL_TIMEOUT_MS } else { TIMEOUT_MS };
    request.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));

    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(&url(path), &request)).await?.unchecked_into();
    note_clock(&response);
    let text = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
    if response.ok() { Ok(text) } else { Err(Failure::Refused(parse(&text)?)) }
}

fn note_clock(response: &Response) {
    // The header is whole seconds, so only a larger gap than that shows a wrong clock.
    let Ok(Some(date)) = response.headers().get("date") else { return };
    let offset = Date::parse(&date) - Date::now();
    CLOCK_OFFSET_MS.set(if offset.abs() > 2_500.0 { offset } else { 0.0 });
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    json::read(text).ok_or(Failure::Unreachable)
}

pub fn field(text: &str, name: &str) -> Result<String> {
    json::parse(text)[name].as_str().map(str::to_owned).ok_or(Failure::Unreachable)
}
