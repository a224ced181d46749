//! Quick match pairs the player with a stranger. These are its requests.

mod queue;
mod search;

use leptos::task::spawn_local;
use tictactoe_shared::{
    Rules,
    protocol::{
        Game, endpoints,
        requests::{Nothing, QuickMatch},
    },
};

pub use self::{
    queue::{cancel_queued_game, stay_queued},
    search::QuickMatchSearch,
};
use crate::api::{
    ApiCall, ApiResult,
    identity::{ActingGuest, call_as},
};

/// How often a host who waits for a quick match should [`requeue`].
pub const REQUEUE_EVERY_MS: u32 = 5_000;

/// It sends no name, since what a player types is not for strangers.
pub async fn enter(rules: Rules) -> ApiResult<Game> {
    let body = QuickMatch { name: None, rules: Some(rules.into()) };
    ActingGuest::Main.call(ApiCall::new(endpoints::QUICK_MATCH, &body)).await
}

/// Stops the server from pairing this guest until they are back. Nothing waits for the answer, as the page may be closing.
pub fn leave() {
    let Some(token) = ActingGuest::Main.token() else { return };
    let call = ApiCall::new(endpoints::LEAVE_QUICK_MATCH, &()).keepalive();
    spawn_local(async move { drop(call_as(&token, call).await) });
}

/// Answers with another waiting host's game, joined, or else with this one.
pub async fn requeue(id: &str) -> ApiResult<Game> {
    ActingGuest::in_game(id).call(ApiCall::about(id, endpoints::REQUEUE_GAME, &Nothing {})).await
}
