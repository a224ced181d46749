//! Merges this browser's progress in lessons and puzzles with the guest's on the server.

use futures::future::select;
use leptos::prelude::{document, window};
use tictactoe_shared::protocol::{Progress, endpoints};

use super::{backoff::Backoff, error::ApiResult, http::ApiCall, identity::call_as, tokens};
use crate::{
    platform::{
        events::Events,
        json,
        storage::{self, UNSENT_PROGRESS},
    },
    progress,
};

/// Never returns. With no guest it sends nothing.
pub async fn keep_in_sync() {
    let mut backoff = Backoff::new();
    loop {
        let mut prompts = Events::of(&[(&window(), progress::SYNC_EVENT), (&document(), "visibilitychange")]);
        let token = tokens::current();
        if sync(token.as_deref()).await.is_err_and(|error| error.is_retryable()) {
            backoff.pause().await;
        } else {
            select(Box::pin(prompts.next()), Box::pin(storage::until(|| tokens::current() != token))).await;
        }
    }
}

async fn sync(token: Option<&str>) -> ApiResult<()> {
    if token.is_none() {
        progress::restore_without_guest();
    }
    for key in UNSENT_PROGRESS.keys() {
        deliver_unsent(key.item_name()).await?;
    }
    let Some(token) = token else { return Ok(()) };
    let on_server = call_as(token, ApiCall::new(endpoints::GET_PROGRESS, &())).await?;
    // What is stored may be another guest's by now.
    if !tokens::is_current(token) {
        return Ok(());
    }
    progress::merge(&on_server);
    send(token, &progress::load().ahead_of(&on_server)).await
}

/// Sends what this browser had of a guest whom it has left. It fails only if another try may work.
pub async fn deliver_unsent(token: &str) -> ApiResult<()> {
    let key = UNSENT_PROGRESS.item(token);
    let Some(unsent) = key.get() else { return Ok(()) };
    match send(token, &json::read(&unsent).unwrap_or_default()).await {
        Err(error) if error.is_retryable() => return Err(error),
        // It stays while the browser can switch back to that guest.
        Err(_) if tokens::earlier().iter().any(|earlier| earlier == token) => {}
        _ if key.get() == Some(unsent) => key.remove(),
        _ => {}
    }
    Ok(())
}

pub async fn send(token: &str, progress: &Progress) -> ApiResult<()> {
    if progress.count() > 0 {
        call_as(token, ApiCall::new(endpoints::MERGE_PROGRESS, progress)).await?;
    }
    Ok(())
}
