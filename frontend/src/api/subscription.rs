//! Subscribes to something on the server, by socket or else by long polls, and reconnects when that fails.

use std::pin::pin;

use futures::future::{Either, select};
use leptos::prelude::document;

use super::{
    backoff::Backoff,
    error::{ApiError, ApiResult},
};
use crate::platform::{events::Events, monotonic_ms};

/// Where no socket gets through, how long to poll before trying one again.
const POLLING_MS: f64 = 30_000.0;

pub trait LiveSource {
    /// Gets it by a request, which is a long poll if there is an `after`. Gives the next poll's `after`.
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String>;

    /// Follows a socket until it ends, and says whether it ever worked.
    async fn listen(&self) -> ApiResult<bool>;

    /// Gets each request's error, and says whether to stop retrying.
    fn is_fatal(&self, error: &ApiError) -> bool;
}

/// Retries until the source calls an error fatal, and gives that error.
pub async fn subscribe(source: impl LiveSource) -> ApiError {
    let mut backoff = Backoff::new();
    loop {
        match connect(&source).await {
            Ok(()) => backoff = Backoff::new(),
            Err(error) if source.is_fatal(&error) => return error,
            Err(_) => {}
        }
        backoff.pause().await;
    }
}

/// `Ok` once a socket that worked has ended.
async fn connect(source: &impl LiveSource) -> ApiResult<()> {
    // Unlike a socket, a request can say why it failed.
    let mut after = source.fetch(None).await?;
    while !source.listen().await? {
        let until = monotonic_ms() + POLLING_MS;
        while monotonic_ms() < until {
            // A poll says whether the player is there, so it is dropped once that is no longer true.
            let (mut visibility, known) = (Events::of(&[(&document(), "visibilitychange")]), after.clone());
            if let Either::Left((polled, _)) =
                select(pin!(source.fetch(Some(&known))), pin!(visibility.next())).await
            {
                after = polled?;
            }
        }
    }
    Ok(())
}
