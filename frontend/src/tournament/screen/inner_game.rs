//! The game that a tournament's screen shows in its own place, so that it stays connected to the tournament.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route, Status};

use super::games::with_current_names;
use crate::{
    notice::use_notices,
    online::{OnlineGameScreen, TournamentContext},
    platform::{
        sound::{GAME_STARTED, use_speaker},
        storage::OWN_TOURNAMENT,
    },
    tournament::{
        live_tournament::{LiveTournament, use_live_tournament},
        wording::entrant_status,
    },
};

/// How long a game that has ended stays, unless the next begins first. That is longer than the server's pause between games.
const RESULT_MS: u32 = 8_000;
/// The same, once there is a podium to see.
const LAST_RESULT_MS: u32 = 2_500;

/// Opens each of the viewer's games as it begins, and closes it a while after its end.
pub fn follow_own_games(live: LiveTournament) {
    let (shown, speaker, notices) = (live.navigator.inner_game, use_speaker(), use_notices());
    let own_game = Memo::new(move |_| live.read(|tournament| tournament.you.game.clone()).flatten());
    let is_finished = Memo::new(move |_| live.has_status(Status::Finished));
    // The game that opened by itself, until the viewer takes an interest in it.
    let passing = RwSignal::new(None);
    Effect::new(move || {
        let Some(id) = own_game.get() else { return };
        if live.is_on_main_page() {
            notices.clear();
            speaker.play(GAME_STARTED);
            passing.set(Some(id.clone()));
            shown.set(Some(id));
        } else if OWN_TOURNAMENT.get() == Some(live.id.get_value()) {
            live.navigator.replace(Route::Tournament(live.id.get_value()));
        }
    });
    Effect::new(move || {
        if live.is_reviewing.get() || shown.read().is_none() {
            passing.set(None);
        }
    });
    // Each run drops the timeout of the run before, which cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        passing.get().filter(|_| own_game.read().is_none())?;
        Some(Timeout::new(if is_finished.get() { LAST_RESULT_MS } else { RESULT_MS }, move || {
            shown.set(None)
        }))
    });
}

#[component]
pub fn InnerGame(id: String) -> impl IntoView {
    let live = use_live_tournament();
    on_cleanup(move || _ = live.is_reviewing.try_set(false));
    provide_context(TournamentContext {
        ticker: Memo::new(move |_| {
            if live.is_awaited() { live.forfeit_countdown() } else { live.place_and_remaining() }
        }),
        entrant_status: Memo::new(move |_| {
            live.read_own(entrant_status).filter(|_| !live.is_reviewing.get())
        }),
        is_paused: Memo::new(move |_| live.is_paused()),
        set_paused: Callback::new(move |is_paused| live.set_paused(is_paused)),
        on_review: Callback::new(move |is_open| live.is_reviewing.set(is_open)),
        name_players: Callback::new(move |game: Game| {
            let named = live.read(|it| it.class.is_some().then(|| with_current_names(game.clone(), it)));
            named.flatten().unwrap_or(game)
        }),
        close: Callback::new(move |()| live.go_back()),
    });
    view! { <OnlineGameScreen id /> }
}
