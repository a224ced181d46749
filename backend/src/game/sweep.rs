//! The loop that finds the games which are due for something, and acts on each.
//!
//! Every node runs it. Each change is committed against a version, so only one of them succeeds.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream};
use rand::seq::SliceRandom;
use tictactoe_shared::protocol::ErrorCode;
use tokio::time::{Instant, sleep};

use crate::{error::Result, id::Id, store::StoreError};

const BATCH: u32 = 2_000;
/// How long a game that cannot be read is left alone.
const DAMAGED_RETRY_DELAY: Duration = Duration::from_secs(60);

/// Calls `process` on each game that `find` lists at every tick, forever. A slow game holds up no later list.
pub async fn sweep(
    tick: Duration,
    find: impl AsyncFnMut(u32) -> Result<Vec<Id>, StoreError>,
    concurrency: usize,
    process: impl AsyncFn(Id) -> Result<()>,
) {
    // The games that are being processed, and the damaged ones with the time of their next try.
    let skipped = &RefCell::new(HashMap::<Id, Option<Instant>>::new());
    let lists = stream::unfold(find, |mut find| async move {
        sleep(tick).await;
        skipped.borrow_mut().retain(|_, until| until.is_none_or(|until| until > Instant::now()));
        let limit = BATCH + skipped.borrow().len() as u32;
        let mut due = find(limit).await.unwrap_or_default();
        due.retain(|id| !skipped.borrow().contains_key(id));
        // Nodes then share a burst, instead of racing each other for every game.
        due.shuffle(&mut rand::rng());
        Some((stream::iter(due), find))
    });
    let process_one = async |id| {
        skipped.borrow_mut().insert(id, None);
        if process(id).await.is_err_and(|error| error.code() != ErrorCode::Unavailable) {
            skipped.borrow_mut().insert(id, Some(Instant::now() + DAMAGED_RETRY_DELAY));
        } else {
            skipped.borrow_mut().remove(&id);
        }
    };
    lists.flatten().for_each_concurrent(concurrency, &process_one).await;
}
