//! No call to PostgreSQL may wait for ever.

use std::time::Duration;

use crate::store::error::{Result, StoreError};

/// Gives up on a call to PostgreSQL after `limit`.
pub async fn with_timeout<T>(limit: Duration, call: impl Future<Output = T>) -> Result<T> {
    let too_slow =
        |_| StoreError::Unavailable(format!("PostgreSQL did not answer within {} s", limit.as_secs_f32()));
    tokio::time::timeout(limit, call).await.map_err(too_slow)
}
