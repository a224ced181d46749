//! What requests carry in their path and query.

use axum::{
    extract::{FromRequestParts, Path, Query},
    http::request::Parts,
};
use serde::{Deserialize, de::DeserializeOwned};
use tictactoe_shared::protocol::ErrorCode;
use utoipa::IntoParams;

use crate::{
    error::{Error, Result},
    id::{ID_FORMAT, Id},
    store::ListRange,
};

const DEFAULT_LIMIT: u32 = 50;
const MAX_LIMIT: u32 = 500;

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct PathId(
    /// Read in any letter case, with spaces or hyphens.
    #[param(value_type = String, example = "K7QM3XPD")]
    pub Id,
);

/// A path that may have other parameters too.
#[derive(Deserialize)]
struct WithId {
    id: Id,
}

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let malformed =
            |_| Error::new(ErrorCode::NotFound, format!("nothing has this code: a code is {ID_FORMAT}"));
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(WithId { id })| Self(id)).map_err(malformed)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PathNumber {
    /// The entrant's or pupil's `number`.
    #[param(minimum = 1)]
    pub number: u32,
}

impl<S: Send + Sync> FromRequestParts<S> for PathNumber {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let malformed =
            |_| Error::new(ErrorCode::NotFound, "an entrant or a pupil is named by their `number`");
        Path::from_request_parts(parts, state).await.map(|Path(number)| number).map_err(malformed)
    }
}

/// The query string, refused in our own error format.
pub struct Params<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Query::try_from_uri(&parts.uri).map(|Query(params)| Self(params)).map_err(|refusal| {
            let cause = refusal.body_text().replace("Failed to deserialize query string: ", "");
            Error::bad_request(format!("the query cannot be read: {cause}"))
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LongPoll {
    /// Waits up to 25 s for a `version` above this one, then answers anyway.
    #[param(format = Int64, maximum = 4_294_967_295u32)]
    pub after: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many to list: 50 unless given, and never more than 500.
    #[param(format = Int64, minimum = 1, maximum = 4_294_967_295u32)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^[0-9]{0,18}$")]
    cursor: Option<String>,
}

impl Paging {
    pub fn range(&self) -> Result<ListRange> {
        if self.limit == Some(0) {
            return Err(Error::bad_request("`limit` must be at least 1"));
        }
        let before = match self.cursor.as_deref() {
            None | Some("") => Some(i64::MAX),
            Some(cursor) => cursor
                .parse()
                .ok()
                .filter(|_| cursor.len() <= 18 && cursor.bytes().all(|byte| byte.is_ascii_digit())),
        };
        Ok(ListRange {
            before: before
                .ok_or_else(|| Error::bad_request("`cursor` must be the `next` of an earlier page"))?,
            limit: self.limit.unwrap_or(DEFAULT_LIMIT).min(MAX_LIMIT),
        })
    }
}
