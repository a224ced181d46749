//! Delivers what those who have left this device did on it, and then erases that.

use leptos::prelude::window;
use tictactoe_shared::protocol::requests::Devices;

use super::work_sync;
use crate::{
    api::{self, ApiResult, progress_sync, tokens},
    platform::{
        self,
        events::Events,
        storage::{self, LEFT_AT, SIGN_OUTS, namespace},
    },
    progress,
    saves::deliver_left_saves,
};

const RETRY_MS: u32 = 5_000;
/// What the server refuses, as after a new card, waits this long for its holder to sign in here again.
const REFUSED_KEPT_MS: f64 = 30.0 * 24.0 * 3_600_000.0;

/// Returns once nothing is left that another try could deliver.
pub async fn deliver_left_work() {
    loop {
        let mut must_retry = false;
        for left in namespace::all().into_iter().filter(|name| *name != namespace::selected()) {
            let token = namespace::within(&left, tokens::current);
            let is_done = match deliver(&left, token.as_deref()).await {
                Ok(()) => true,
                Err(error) if error.is_retryable() => {
                    must_retry = true;
                    false
                }
                Err(_) => namespace::within(&left, || LEFT_AT.get())
                    .is_none_or(|time| platform::milliseconds_since(&time) > REFUSED_KEPT_MS),
            };
            // They may have signed in again meanwhile.
            if is_done && left != namespace::selected() && namespace::within(&left, tokens::current) == token
            {
                namespace::within(&left, || storage::erase_unless_mentioning(&[]));
            }
        }
        if !must_retry {
            return;
        }
        Events::of(&[(&window(), "online")]).next_within(RETRY_MS).await;
    }
}

async fn deliver(left: &str, token: Option<&str>) -> ApiResult<()> {
    let Some(token) = token else { return Ok(()) };
    progress_sync::send(token, &namespace::within(left, progress::load)).await?;
    deliver_left_saves(left, token).await?;
    work_sync::sync(left).await?;
    for ending in namespace::within(left, || SIGN_OUTS.lines()).iter().map(String::as_str).chain([token]) {
        // Everything has arrived, so a failure here must not keep it on the device.
        let _ = api::sign_out(ending, Devices::This).await;
    }
    Ok(())
}
