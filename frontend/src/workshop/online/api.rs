//! The requests of the workshop's bot, which is a guest of its own.

use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use serde_json::Value;
use tictactoe_shared::{
    bot::online::{self, AttemptError},
    protocol::{
        ErrorCode,
        endpoints::{LEAVE_TOURNAMENT, RESIGN_GAME},
        requests::Nothing,
    },
};

use crate::api::{ApiCall, ApiError, ErrorResponse, HttpRequest, identity};

const FIRST_PAUSE_MS: u32 = 50;
const MAX_PAUSE_MS: u32 = 500;
/// About as long as a long poll lasts.
const BRIEF_POLLS: usize = 50;

/// Makes one try.
pub async fn send(request: &online::Request, token: Option<&str>) -> Result<Value, AttemptError> {
    let reply = HttpRequest::from(request).send(token).await?;
    // An answer that is not JSON comes from something in the server's place.
    if reply.json.is_null() { Err(ApiError::Unreachable.into()) } else { Ok(reply.json) }
}

/// Does what a long poll does, by polls that are answered at once.
pub async fn poll_briefly(long_poll: &online::Request, token: Option<&str>) -> Result<Value, AttemptError> {
    let (path, known) = long_poll.target.split_once("?after=").unwrap_or_default();
    // Unlike a plain request, this still shows the bot as online.
    let poll = online::Request { target: format!("{path}?after=0"), body: Value::Null, ..*long_poll };
    let mut pause_ms = FIRST_PAUSE_MS;
    for _ in 1..BRIEF_POLLS {
        let latest = send(&poll, token).await?;
        if latest["version"].as_u64() != known.parse().ok() {
            return Ok(latest);
        }
        TimeoutFuture::new(pause_ms).await;
        pause_ms = (2 * pause_ms).min(MAX_PAUSE_MS);
    }
    send(&poll, token).await
}

pub async fn link_to_player(token: &str) -> Result<(), AttemptError> {
    match identity::add_dependent(token).await {
        // The bot's next request finds that out too, and it then takes a new token.
        Err(error) if error.is(ErrorCode::NotFound) => Ok(()),
        outcome => Ok(outcome?),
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

impl From<ApiError> for AttemptError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused(ErrorResponse { problem, retry_after_seconds, .. }) => {
                Self::Refused { problem, retry_after_seconds }
            }
            ApiError::Unreachable | ApiError::Unreadable => Self::Unreachable(String::new()),
        }
    }
}
