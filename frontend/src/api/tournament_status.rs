//! What online games need to know of a tournament. `tournament` imports them, so they cannot import it.

use tictactoe_shared::protocol::{ErrorCode, Status, endpoints};

use super::http::ApiCall;
use crate::platform::json;

/// It does not read the answer, so that a game's screen need not carry the code for that.
pub async fn tournament_exists(id: &str) -> bool {
    ApiCall::about(id, endpoints::GET_TOURNAMENT, &()).request.send(None).await.is_ok()
}

/// Whether it is known to be finished or deleted. It asks with no token, which would count an entrant as there.
pub async fn is_tournament_over(id: &str) -> bool {
    match ApiCall::about(id, endpoints::GET_TOURNAMENT, &()).request.send(None).await {
        Ok(reply) => json::convert(&reply.json["status"]) == Some(Status::Finished),
        Err(error) => error.is(ErrorCode::NotFound),
    }
}
