//! What can go wrong with a request.

use tictactoe_shared::protocol::{ErrorCode, Problem, endpoints::Endpoint};
use wasm_bindgen::JsValue;

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Clone, Debug, PartialEq)]
pub enum ApiError {
    Refused(ErrorResponse),
    /// No answer came, or one came from a proxy in the server's place.
    Unreachable,
    /// The answer is from a later version than this page.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ErrorResponse {
    pub problem: Problem,
    /// The method and path of the endpoint that refused, which tell what a code is about.
    pub endpoint: (&'static str, &'static str),
    pub retry_after_seconds: Option<u32>,
}

impl ApiError {
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(response) if response.problem.code == code)
    }

    /// Whether the token is of no more use: it has ended, or the server does not know it.
    pub fn is_about_token(&self) -> bool {
        self.is(ErrorCode::SignedOut) || self.is(ErrorCode::Unauthorized)
    }

    /// Whether the same request may work later.
    pub fn is_retryable(&self) -> bool {
        *self == Self::Unreachable
            || matches!(self, Self::Refused(response) if response.problem.code.is_retryable())
    }
}

impl ErrorResponse {
    pub fn is_from<Body, Answer>(&self, endpoint: Endpoint<Body, Answer>) -> bool {
        self.endpoint == (endpoint.method, endpoint.path)
    }
}

impl From<JsValue> for ApiError {
    fn from(_: JsValue) -> Self {
        Self::Unreachable
    }
}

#[cfg(test)]
impl ApiError {
    /// Its detail is "other words", and it asks for a retry after 7 s.
    pub fn refused<Body, Answer>(endpoint: Endpoint<Body, Answer>, code: ErrorCode) -> Self {
        Self::Refused(ErrorResponse {
            problem: Problem { code, detail: "other words".to_owned() },
            endpoint: (endpoint.method, endpoint.path),
            retry_after_seconds: Some(7),
        })
    }
}
