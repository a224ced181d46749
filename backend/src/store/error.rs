//! The store's errors, and the API errors that they become.

use std::{fmt::Display, num::NonZeroU32, sync::LazyLock};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use crate::error::Error;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again may work.
    #[error("{0}")]
    Unavailable(String),
    /// One row cannot be read. Others are not affected.
    #[error("{0}")]
    Damaged(String),
}

pub fn damaged(kind: &str, id: &str, cause: impl Display) -> StoreError {
    StoreError::Damaged(format!("{kind} {id} is damaged: {cause}"))
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::from(error)).replace('\n', " "))
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Damaged(_) => Self::internal(error),
            StoreError::Unavailable(cause) => {
                // In an outage every request fails alike, and the log may be on the disk that is full.
                static LOGGED: LazyLock<DefaultDirectRateLimiter> =
                    LazyLock::new(|| RateLimiter::direct(Quota::per_second(NonZeroU32::MIN)));
                if LOGGED.check().is_ok() {
                    tracing::error!(cause, "the database failed");
                }
                Self::unavailable("the server cannot use its database just now; try again in a moment")
            }
        }
    }
}
