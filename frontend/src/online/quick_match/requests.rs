//! What the page asks of the server about quick match.

use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use tictactoe_shared::{
    Rules,
    protocol::{
        Game, endpoints,
        requests::{Nothing, QuickMatch},
    },
};

use crate::{
    api::{
        ApiCall, ApiResult,
        identity::{ActingGuest, call_as},
    },
    platform::with_timeout,
};

/// How often a page that waits, or could join, looks who else is waiting.
pub const LOOK_EVERY_MS: u32 = 5_000;
/// By the last of these, the server has stopped counting on the player anyway.
const LEAVE_TRIES: u32 = 10;
const LEAVE_RETRY_MS: u32 = 1_000;

/// It sends no name, since what a player types is not for strangers.
pub async fn enter(rules: Rules) -> ApiResult<Game> {
    let body = QuickMatch { name: None, rules: Some(rules.into()) };
    ActingGuest::Main.call(ApiCall::new(endpoints::QUICK_MATCH, &body)).await
}

/// Stops the server from pairing this guest. A late copy does no harm, since a tab that waits says so again soon.
pub fn leave() {
    let Some(token) = ActingGuest::Main.token() else { return };
    spawn_local(async move {
        for _ in 0..LEAVE_TRIES {
            let call = ApiCall::new(endpoints::LEAVE_QUICK_MATCH, &()).keepalive();
            match with_timeout(LEAVE_RETRY_MS, call_as(&token, call)).await {
                Some(Err(error)) if error.is_retryable() => TimeoutFuture::new(LEAVE_RETRY_MS).await,
                Some(_) => return,
                None => {}
            }
        }
    });
}

/// Answers with another waiting host's game, joined, or else with this one.
pub async fn requeue(id: &str) -> ApiResult<Game> {
    ActingGuest::in_game(id).call(ApiCall::about(id, endpoints::REQUEUE_GAME, &Nothing {})).await
}

/// The rules by which others are waiting, the longest wait first.
pub async fn waiting_rules() -> ApiResult<Vec<Rules>> {
    let call = ApiCall::new(endpoints::GET_QUICK_MATCH_QUEUE, &());
    Ok(call.read(&ActingGuest::Main.read_as(&call.request).await?)?.waiting)
}
