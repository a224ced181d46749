//! The sound that says a game elsewhere needs the player.

use gloo_timers::future::TimeoutFuture;
use js_sys::Math;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::Game;

use super::{news::unseen_change, open_screen::OpenScreen, watched_games::as_this_tab_plays};
use crate::{
    navigation::Navigator,
    online::{game_info::revision, seen},
    platform::sound::{ATTENTION, Speaker, use_speaker},
};

/// A hidden tab sounds after between one and two of these, so that a tab in view, or any other, can go first.
const HIDDEN_DELAY_MS: f64 = 400.0;

/// Sounds for new alerts, but not for those that were waiting when the page opened.
pub fn sound_alerts(watched: RwSignal<Option<Vec<Game>>>, navigator: Navigator) {
    let speaker = use_speaker();
    Effect::new(move |before: Option<Option<Vec<Game>>>| {
        let now = watched.get();
        if let (Some(Some(before)), Some(now)) = (before, &now) {
            let has_changed =
                |game: &&Game| !before.iter().any(|old| old.id == game.id && revision(old) == revision(game));
            let mut changed = now.iter().filter(has_changed).map(as_this_tab_plays);
            if let Some(game) = changed.find(|game| unseen_change(game).is_some()) {
                spawn_local(sound_in_one_tab(game, speaker, navigator));
            }
        }
        now
    });
}

async fn sound_in_one_tab(game: Game, speaker: Speaker, navigator: Navigator) {
    if document().hidden() {
        TimeoutFuture::new((HIDDEN_DELAY_MS * (1.0 + Math::random())) as u32).await;
    }
    if !OpenScreen::of(navigator).handles(&game) && seen::claim_announcement(&game) {
        speaker.play(ATTENTION);
    }
}
