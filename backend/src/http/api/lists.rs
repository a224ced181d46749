//! Answers with a list of games, saves or tournaments.
//!
//! Replaying hundreds of full boards would hold up every move, so it is offloaded. Lists take turns a batch
//! at a time, so that a short list does not wait for the whole of a long one.

use axum::{
    Json,
    response::{IntoResponse, Response},
};
use serde::Serialize;

use crate::{
    error::Result,
    http::app::App,
    store::{ListRange, Listing, StoreError},
};

/// The default `limit`, so that most lists are one batch.
const BATCH: u32 = 50;

/// Fetches and decodes the items of `range`, and answers with what `present` makes of them and the next cursor.
pub async fn respond<T, F, List>(
    app: &App,
    mut range: ListRange,
    fetch: impl Fn(ListRange) -> F,
    present: impl FnOnce(Vec<T>, Option<String>) -> List + Send + 'static,
) -> Result<Response>
where
    T: Send + 'static,
    F: Future<Output = Result<Listing<T>, StoreError>>,
    List: Serialize,
{
    let (mut items, mut long_list_permit) = (Vec::new(), None);
    loop {
        let batch = fetch(ListRange { limit: range.limit.min(BATCH), ..range }).await?;
        let Some(before) = batch.next.filter(|_| range.limit > BATCH) else {
            let finish = move || {
                let next = batch.next.map(|serial| serial.to_string());
                items.extend(batch.decode());
                Json(present(items, next)).into_response()
            };
            return app.offload.run(finish).await;
        };
        if long_list_permit.is_none() {
            long_list_permit = Some(app.limits.begin_long_list().await?);
        }
        items.extend(app.offload.run(|| Vec::from_iter(batch.decode())).await?);
        range = ListRange { before, limit: range.limit - BATCH };
    }
}
