//! The work that continues for an online game after the player has left its screen.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use super::open_screen::OpenScreen;
use crate::{
    api::{self, Backoff},
    i18n::{Message, t},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    online::quick_match::stay_queued,
    platform::storage::OWN_TOURNAMENT,
};

const TOURNAMENT_CHECK_MS: u32 = 10_000;

/// They run for as long as the calling component lives.
pub fn run_background_tasks(is_disconnected: RwSignal<bool>) {
    let (navigator, notices) = (use_navigator(), use_notices());
    spawn_local_scoped_with_cancellation(stay_queued(is_disconnected));
    Effect::new(move || {
        let _ = (navigator.track(), navigator.inner_game.track());
        spawn_local_scoped_with_cancellation(send_moves(navigator, notices));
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

/// Retries each unsent move until the server answers, and shows a refusal.
async fn send_moves(navigator: Navigator, notices: Notices) {
    let mut backoff = Backoff::new();
    while let Some(unsent) = OpenScreen::of(navigator).unsent_move_elsewhere() {
        match api::command(&unsent.game_id, unsent.to_command()).await {
            Err(error) if error.is_retryable() => backoff.pause().await,
            answer => {
                unsent.forget();
                if let Err(error) = answer {
                    notices.show_error(t!(move_was_not_played, cause = Message::from(error)));
                }
            }
        }
    }
}
