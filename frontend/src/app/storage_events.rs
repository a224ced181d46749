//! What the page does when the browser's storage is full, purged or erased.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;

use crate::{
    api::{session, tokens},
    i18n::t,
    lazy::lazy,
    local::make_room,
    notice::use_notices,
    platform::{self, storage},
    privacy::{finish_forgetting, restart_when_outdated},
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
    restart_when_outdated();
    if storage::FORGETTING.get().is_some() {
        spawn_local(async move {
            if let Ok(finishing) = unfinished_forgetting().await
                && finishing.await
            {
                notices.show_info(t!(forget_done));
            }
        });
    }
}

lazy!(in devices: fn unfinished_forgetting() -> LocalBoxFuture<'static, bool> { finish_forgetting().boxed_local() });
lazy!(in session: fn recovery() -> LocalBoxFuture<'static, ()> { session::recover().map(drop).boxed_local() });

/// So that the first screen knows the player. If this fails, the watcher of online games tries again.
pub async fn recover_session() {
    if platform::had_session() && tokens::current().is_none() {
        platform::with_timeout(RECOVERY_TIMEOUT_MS, async { recovery().await.ok()?.map(Some).await }).await;
    }
}
