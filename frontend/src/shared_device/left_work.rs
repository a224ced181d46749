//! Delivers what those who have left this device did on it, and then erases that.

use leptos::prelude::window;
use tictactoe_shared::protocol::requests::Devices;

use super::work_sync;
use crate::{
    api::{self, ApiResult, holder, progress_sync, tokens},
    platform::{
        self,
        events::Events,
        storage::{self, KNOWN_SAVES, LEFT_AT, SIGN_OUTS, StorageKey, UNSENT_WORK, WORK_REVISION, namespace},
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
            must_retry |= deliver_and_erase(&left).await.is_err();
        }
        if !must_retry {
            return;
        }
        Events::of(&[(&window(), "online")]).next_within(RETRY_MS).await;
    }
}

/// It fails only if another try may work.
async fn deliver_and_erase(left: &str) -> ApiResult<()> {
    let token = namespace::within(left, tokens::current);
    let is_delivered = match deliver(left, token.as_deref()).await {
        Err(error) if error.is_retryable() => return Err(error),
        outcome => outcome.is_ok(),
    };
    // They may have signed in again meanwhile.
    if left == namespace::selected() || namespace::within(left, tokens::current) != token {
        return Ok(());
    }
    let earlier_tokens = namespace::within(left, || SIGN_OUTS.lines());
    // Before the token ends, since a page that closed in between could not tell that all had arrived.
    namespace::within(left, || erase_delivered(is_delivered));
    for ending in earlier_tokens.into_iter().chain(token).filter(|_| is_delivered) {
        let _ = api::sign_out(&ending, Devices::This).await;
    }
    Ok(())
}

async fn deliver(left: &str, token: Option<&str>) -> ApiResult<()> {
    let Some(token) = token else { return Ok(()) };
    progress_sync::send(token, &namespace::within(left, progress::load)).await?;
    deliver_left_saves(left, token).await?;
    work_sync::sync(left).await.map(drop)
}

/// The games and bot of a holder who is no pupil have no way to the server, so they wait here for good.
fn erase_delivered(is_delivered: bool) {
    let has_unsent_work = !UNSENT_WORK.keys().is_empty();
    let has_expired = LEFT_AT.get().is_none_or(|time| platform::milliseconds_since(&time) > REFUSED_KEPT_MS);
    if is_delivered && !has_unsent_work || has_expired && (holder::is_pupil() || !has_unsent_work) {
        return storage::erase_unless_mentioning(&[]);
    }
    StorageKey::all_work().iter().filter(|key| !key.is_unsent()).for_each(StorageKey::remove_on_this_device);
    KNOWN_SAVES.keys().iter().chain([&WORK_REVISION]).for_each(StorageKey::remove);
}
