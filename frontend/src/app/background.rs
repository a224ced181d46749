//! What goes on behind every screen to keep the player's data.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;

use crate::{
    api::{Backoff, progress_sync, session, tokens},
    i18n::t,
    lazy::{lazy, load},
    local::make_room,
    notice::use_notices,
    platform::storage::{self, UNSENT_PROGRESS},
    privacy::restart_after_erasure_elsewhere,
};

pub fn start_background_work() {
    let notices = use_notices();
    storage::on_full(move |key, bytes| {
        if let count @ 1.. = make_room(key, bytes) {
            // A new game is stored just before its screen opens, which clears the notices.
            Timeout::new(0, move || notices.show_info(t!(games_evicted, count))).forget();
        }
    });
    restart_after_erasure_elsewhere();
    spawn_local(session::keep_cookie_updated());
    spawn_local(sync_progress_once_there_is_a_guest());
}

lazy!(in progress: fn progress_loop() -> LocalBoxFuture<'static, ()> { progress_sync::keep_in_sync().boxed_local() });

async fn sync_progress_once_there_is_a_guest() {
    if UNSENT_PROGRESS.keys().is_empty() {
        storage::until(|| tokens::current().is_some()).await;
    }
    let mut backoff = Backoff::new();
    loop {
        match load(progress_loop()).await {
            Some(running) => running.await,
            None => backoff.pause().await,
        }
    }
}
