use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

/// A response of JSON that is already serialised.
pub fn json_text(json: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json.into()).into_response()
}
