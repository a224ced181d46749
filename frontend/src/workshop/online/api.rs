//! The requests of the workshop's bot, which is a guest of its own.

use leptos::task::spawn_local;
use serde_json::Value;
use tictactoe_shared::{
    bot::online::{self, AttemptError},
    protocol::{
        endpoints::{LEAVE_TOURNAMENT, RESIGN_GAME},
        requests::Nothing,
    },
};

use crate::api::{ApiCall, ApiError, ErrorResponse, HttpRequest};

/// Makes one try.
pub async fn send(request: &online::Request, token: Option<&str>) -> Result<Value, AttemptError> {
    match HttpRequest::from(request).send(token).await {
        Ok(reply) if !reply.json.is_null() => Ok(reply.json),
        Err(ApiError::Refused(ErrorResponse { problem, retry_after_seconds, .. })) => {
            Err(AttemptError::Refused { problem, retry_after_seconds })
        }
        // An answer that is not JSON comes from something in the server's place.
        Ok(_) | Err(ApiError::Unreachable | ApiError::Unreadable) => {
            Err(AttemptError::Unreachable(String::new()))
        }
    }
}

/// For a page that is closing, and so cannot wait for one answer before it sends the next request.
pub fn leave_now(token: &str, tournament: Option<&str>, game: Option<&str>) {
    let requests = [
        tournament.map(|id| ApiCall::about(id, LEAVE_TOURNAMENT, &Nothing {}).keepalive().request),
        game.map(|id| ApiCall::about(id, RESIGN_GAME, &Nothing {}).keepalive().request),
    ];
    for request in requests.into_iter().flatten() {
        let token = token.to_owned();
        spawn_local(async move { drop(request.send(Some(&token)).await) });
    }
}

impl From<AttemptError> for ApiError {
    fn from(error: AttemptError) -> Self {
        match error {
            AttemptError::Refused { problem, retry_after_seconds } => {
                Self::Refused(ErrorResponse { problem, endpoint: Default::default(), retry_after_seconds })
            }
            AttemptError::Unreachable(_) => Self::Unreachable,
        }
    }
}
