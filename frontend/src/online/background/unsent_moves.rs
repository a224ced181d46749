//! Sends the moves that the open screen does not: those of a game that was left, and those of other tabs.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use super::{news::unseen_change, open_screen::OpenScreen};
use crate::{
    i18n::{Message, t},
    navigation::use_navigator,
    notice::{Notices, use_notices},
    online::{
        seen,
        unsent_move::{OVERDUE_MS, UnsentMove},
    },
    platform::{events::Events, storage},
};

/// Runs for as long as the calling component lives, and gives the moves that it is trying to send.
pub fn deliver_moves_elsewhere() -> RwSignal<Vec<UnsentMove>> {
    let (navigator, notices, changes) = (use_navigator(), use_notices(), storage::changes());
    let elsewhere = Memo::new(move |_| {
        let _ = (changes.track(), navigator.track());
        let (screen, mut moves) = (OpenScreen::of(navigator), UnsentMove::all());
        moves.retain(|unsent| !screen.sends(unsent));
        moves
    });
    let overdue = RwSignal::new(elsewhere.get_untracked());
    Effect::new(move || {
        let moves = elsewhere.get();
        overdue.write().retain(|unsent| moves.contains(unsent));
        for unsent in moves {
            spawn_local_scoped_with_cancellation(async move {
                // Most are another tab's, and are answered there before this wait ends.
                if !overdue.get_untracked().contains(&unsent) {
                    TimeoutFuture::new(OVERDUE_MS).await;
                    overdue.write().push(unsent.clone());
                }
                deliver(&unsent, notices).await;
            });
        }
    });
    overdue
}

async fn deliver(unsent: &UnsentMove, notices: Notices) {
    match unsent.deliver(|_| false).await {
        // The list of games may be behind this answer, and must not say that the turn is still the player's.
        Ok(game) if unsent.is_of_this_tabs_seat() && unseen_change(&game).is_none() => seen::mark(&game),
        Ok(_) => {}
        Err(refusal) => {
            // The move stays until a tab that is in view has told the player.
            while document().hidden() {
                Events::of(&[(&document(), "visibilitychange")]).next().await;
            }
            notices.show_error(t!(move_was_not_played, cause = Message::from(refusal)));
        }
    }
    unsent.forget();
}
