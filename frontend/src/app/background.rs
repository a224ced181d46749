//! What goes on behind every screen to keep the player's data.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use leptos::task::spawn_local;

use crate::{
    api::{session, tokens},
    i18n::t,
    lazy::{lazy, load},
    local::make_room,
    notice::use_notices,
    platform::{self, storage},
    privacy::restart_after_erasure_elsewhere,
};

const RECOVERY_TIMEOUT_MS: u32 = 3_000;
const RETRY_MS: u32 = 5_000;

pub fn start_background_work() {
    let notices = use_notices();
    storage::on_full(move |key, bytes| {
        if let count @ 1.. = make_room(key, bytes) {
            // A new game is stored just before its screen opens, which clears the notices.
            Timeout::new(0, move || notices.show_info(t!(games_evicted, count))).forget();
        }
    });
    restart_after_erasure_elsewhere();
    spawn_local(keep_cookie_once_there_is_a_guest());
}

// Someone who has never been online needs neither.
lazy!(in session: fn recovery() -> LocalBoxFuture<'static, ()> { session::recover().map(drop).boxed_local() });
lazy!(in session: fn cookie_loop() -> LocalBoxFuture<'static, ()> { session::keep_cookie_updated().boxed_local() });

/// So that the first screen knows the player. If this fails, it is tried again behind that screen.
pub async fn recover_session() {
    if platform::had_session() && tokens::current().is_none() {
        platform::with_timeout(RECOVERY_TIMEOUT_MS, async { recovery().await.ok()?.map(Some).await }).await;
    }
}

async fn keep_cookie_once_there_is_a_guest() {
    storage::until(|| platform::had_session() || tokens::current().is_some()).await;
    loop {
        match load(cookie_loop()).await {
            Some(running) => running.await,
            None => TimeoutFuture::new(RETRY_MS).await,
        }
    }
}
