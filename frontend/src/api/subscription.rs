//! Follows something on the server, by socket or else by long polls, whatever the network does.

use super::{
    backoff::Backoff,
    error::{ApiError, ApiResult},
};
use crate::platform::monotonic_ms;

/// Where no socket gets through, how long to poll before trying one again.
const POLLING_MS: f64 = 30_000.0;

pub trait LiveSource {
    /// Gets it by a request, which is a long poll if there is an `after`. Gives the next poll's `after`.
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String>;

    /// Follows a socket until it ends, and says whether it ever worked.
    async fn listen(&self) -> ApiResult<bool>;

    /// Hears that a request has failed, and says whether there is no point in another.
    fn gives_up(&self, failure: &ApiError) -> bool;
}

/// Ends only with the failure that the subject gives up on.
pub async fn subscribe(subject: impl LiveSource) -> ApiError {
    let mut backoff = Backoff::new();
    loop {
        match connect(&subject).await {
            Ok(()) => backoff = Backoff::new(),
            Err(failure) if subject.gives_up(&failure) => return failure,
            Err(_) => {}
        }
        backoff.pause().await;
    }
}

/// `Ok` once a socket that worked has ended.
async fn connect(subject: &impl LiveSource) -> ApiResult<()> {
    // Unlike a socket, a request can say why it failed.
    let mut after = subject.fetch(None).await?;
    while !subject.listen().await? {
        let until = monotonic_ms() + POLLING_MS;
        while monotonic_ms() < until {
            after = subject.fetch(Some(&after)).await?;
        }
    }
    Ok(())
}
