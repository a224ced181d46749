//! What online games need to know of a tournament. `tournament` imports them, so they cannot import it.

use tictactoe_shared::protocol::{ErrorCode, Status, endpoints::GET_TOURNAMENT};

use super::{
    error::{ApiError, ApiResult},
    http::ApiCall,
};

pub async fn tournament_exists(id: &str) -> bool {
    matches!(status(id).await, Ok(_) | Err(ApiError::Unreadable))
}

/// Whether it is known to be finished or deleted.
pub async fn is_tournament_over(id: &str) -> bool {
    status(id).await.map_or_else(|error| error.is(ErrorCode::NotFound), |status| status == Status::Finished)
}

/// It sends no token, which would count an entrant as present.
async fn status(id: &str) -> ApiResult<Status> {
    Ok(ApiCall::about(id, GET_TOURNAMENT, &()).send_without_token().await?.status)
}
