//! Errors as RFC 9457 problem details.

use axum::{
    Json,
    http::{HeaderValue, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use tictactoe_shared::protocol::{ErrorCode, Problem};
use utoipa::ToSchema;

use crate::error::Error;

pub const CONTENT_TYPE: &str = "application/problem+json";

/// A refusal, in the form of RFC 9457.
#[derive(Serialize, ToSchema)]
pub struct ProblemDetails {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    /// The status, in words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    #[serde(flatten)]
    problem: Problem,
}

fn status_of(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        BadRequest => StatusCode::BAD_REQUEST,
        Unauthorized | SignedOut => StatusCode::UNAUTHORIZED,
        NotAPlayer | TurnedOff | NotTheHost | Removed | NotTheTeacher | NotAPupil => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        SquareTaken | WrongBoard | NotYourTurn | StaleMove | NotStarted | AlreadyStarted | NotFinished
        | GameOver | GameFull | TooEarly | TooManySaves | NoOffer | OfferOpen | TooManyOffers
        | TournamentFull | TournamentOver | EntriesClosed | InTournament | ClassFull | ClassClosed
        | TooManyClasses => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        NoSuchSquare | InvalidRules | InvalidSave | InvalidName | InvalidClock | InvalidTournament => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = status_of(self.code());
        let title = status.canonical_reason().unwrap_or_default();
        let body =
            ProblemDetails { r#type: "about:blank", title, status: status.as_u16(), problem: self.problem };
        let mut response = (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(body)).into_response();
        if let Some(wait) = self.retry_after {
            response.headers_mut().insert(header::RETRY_AFTER, wait.as_secs().max(1).into());
        }
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub async fn wrong_method(method: Method) -> Error {
    Error::new(
        ErrorCode::MethodNotAllowed,
        format!("this route does not take {method}; see the Allow header"),
    )
}
