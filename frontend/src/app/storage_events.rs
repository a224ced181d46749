//! What the page does when the browser's storage is full, purged or erased.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_timers::callback::Timeout;

use crate::{
    api::{session, tokens},
    i18n::t,
    lazy::lazy,
    local::make_room,
    notice::use_notices,
    platform::{self, storage},
    privacy::restart_after_erasure_elsewhere,
};

const RECOVERY_TIMEOUT_MS: u32 = 3_000;

pub fn watch_storage() {
    let notices = use_notices();
    storage::on_full(move |key, bytes| {
        if let count @ 1.. = make_room(key, bytes) {
            // A new game is stored just before its screen opens, which clears the notices.
            Timeout::new(0, move || notices.show_info(t!(games_evicted, count))).forget();
        }
    });
    restart_after_erasure_elsewhere();
}

lazy!(in session: fn recovery() -> LocalBoxFuture<'static, ()> { session::recover().map(drop).boxed_local() });

/// So that the first screen knows the player. If this fails, the watcher of online games tries again.
pub async fn recover_session() {
    if platform::had_session() && tokens::current().is_none() {
        platform::with_timeout(RECOVERY_TIMEOUT_MS, async { recovery().await.ok()?.map(Some).await }).await;
    }
}
