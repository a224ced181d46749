//! What online games and devices need to know of tournaments, without importing `tournament`.

use tictactoe_shared::protocol::{
    ErrorCode, Route, Status,
    endpoints::{GET_CLASS, GET_TOURNAMENT, LIST_TOURNAMENTS},
};

use super::{
    error::{ApiError, ApiResult},
    http::ApiCall,
    identity::ActingGuest,
};

/// The screen of the tournament or class with this code, for a code that is no game's.
pub async fn other_screen_of(id: String) -> Option<Route> {
    if matches!(status(&id).await, Ok(_) | Err(ApiError::Unreadable)) {
        return Some(Route::Tournament(id));
    }
    // Only whether it answers matters here, and the class's own type would add to an invite's first load.
    ApiCall::about(&id, GET_CLASS, &()).request.send(None).await.ok().map(|_| Route::Class(id))
}

pub async fn hosts_a_tournament() -> ApiResult<bool> {
    let hosted = ActingGuest::Main.call(ApiCall::new(LIST_TOURNAMENTS, &()).page(None, 1)).await?;
    Ok(!hosted.tournaments.is_empty())
}

/// Whether it is known to be finished or deleted.
pub async fn is_tournament_over(id: &str) -> bool {
    status(id).await.map_or_else(|error| error.is(ErrorCode::NotFound), |status| status == Status::Finished)
}

/// It sends no token, which would count an entrant as present.
async fn status(id: &str) -> ApiResult<Status> {
    Ok(ApiCall::about(id, GET_TOURNAMENT, &()).send_without_token().await?.status)
}
