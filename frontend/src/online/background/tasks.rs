//! The work that goes on for a guest, whatever screen they are on.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use super::open_screen::OpenScreen;
use crate::{
    api,
    navigation::{Navigator, use_navigator},
    online::quick_match::stay_queued,
    platform::storage::{self, OWN_TOURNAMENT},
};

const TOURNAMENT_CHECK_MS: u32 = 10_000;

/// They run for as long as the calling component lives.
pub fn run_background_tasks(is_disconnected: RwSignal<bool>) {
    let (navigator, changes) = (use_navigator(), storage::changes());
    let own_tournament = Memo::new(move |_| (changes.track(), OWN_TOURNAMENT.get()).1);
    spawn_local_scoped_with_cancellation(stay_queued(is_disconnected));
    spawn_local_scoped_with_cancellation(api::progress_sync::keep_in_sync());
    spawn_local_scoped_with_cancellation(api::session::keep_cookie_updated());
    spawn_local_scoped_with_cancellation(api::check_earlier_tokens());
    Effect::new(move || {
        let _ = (navigator.track(), navigator.inner_game.track(), own_tournament.get());
        spawn_local_scoped_with_cancellation(forget_tournament_once_over(navigator));
    });
}

async fn forget_tournament_once_over(navigator: Navigator) {
    while let Some(id) = OpenScreen::of(navigator).tournament_elsewhere() {
        if api::is_tournament_over(&id).await {
            OWN_TOURNAMENT.remove();
        }
        TimeoutFuture::new(TOURNAMENT_CHECK_MS).await;
    }
}
