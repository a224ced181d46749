//! The running clock of a game in the banner or in a list.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use super::watched_games::as_this_tab_plays;
use crate::{api::ServerClock, i18n, online::game_info, widgets::DynamicText};

/// Enough to get to the game and make a move.
const LOW_SECONDS: u32 = 20;

/// Empty while that game's turn has no time limit.
pub fn countdown_for(route: Route, watched: RwSignal<Option<Vec<Game>>>, clock: ServerClock) -> AnyView {
    let Route::OnlineGame(id) = route else { return ().into_any() };
    let turn = Memo::new(move |_| {
        let game = as_this_tab_plays(watched.read().iter().flatten().find(|game| game.id == id)?);
        Some((game_info::time_limit(&game)?.clone(), game.is_my_turn()))
    });
    (move || {
        turn.get().map(|(limit, is_mine)| move || view! { <Countdown limit=limit.clone() is_mine clock /> })
    })
    .into_any()
}

#[component]
pub fn Countdown(limit: String, is_mine: bool, clock: ServerClock) -> impl IntoView {
    let seconds = Memo::new(move |_| clock.seconds_until(&limit));
    let text = Memo::new(move |_| Some(i18n::time_left(seconds.get())));
    let is_low = move || is_mine && seconds.get() <= LOW_SECONDS;
    // The banner is a live region, which would speak each second.
    view! {
        <span class="clock countdown" class:theirs=!is_mine class:low=is_low role="timer" aria-live="off">
            <DynamicText message=text />
        </span>
    }
}
