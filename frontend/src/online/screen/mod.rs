//! An online game's screen, for its players and its watchers.

mod buttons;
mod clocks;
mod countdown;
mod lobby;
mod status_message;
mod table;

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{ErrorCode, Route, is_well_formed_id};

use self::table::OnlineTable;
use super::live_game::{LiveGame, provide_live_game, use_live_game};
use crate::{
    api::{self, ApiError},
    i18n::{self, Message, t},
    widgets::{NotFound, OutOfDate, OutOfReach},
};

#[derive(Clone, PartialEq)]
enum GameScreenState {
    Opening,
    OutOfReach(Message),
    Missing(Message),
    /// The game is from a later version than this page.
    Unreadable,
    AtTable,
}

#[component]
pub fn OnlineGameScreen(id: String) -> impl IntoView {
    let is_well_formed = is_well_formed_id(&id);
    let code = if is_well_formed { i18n::grouped_code(&id) } else { id.clone() };
    provide_live_game(id);
    let live = use_live_game();
    live.take_over();
    let may_be_tournament = RwSignal::new(is_well_formed);
    Effect::new(move || {
        if live.error.read().as_ref().is_some_and(|error| error.is(ErrorCode::NotFound)) && is_well_formed {
            spawn_local(go_to_tournament(live, may_be_tournament));
        }
    });
    let state = Memo::new(move |_| match live.error.get() {
        Some(error) if error.is(ErrorCode::NotFound) && may_be_tournament.get() => GameScreenState::Opening,
        Some(error) if error.is(ErrorCode::NotFound) => {
            GameScreenState::Missing(if is_well_formed { error.into() } else { t!(error_malformed_code) })
        }
        Some(ApiError::Unreadable) => GameScreenState::Unreadable,
        _ if live.game_is(|game| game.position().is_some()) => GameScreenState::AtTable,
        _ if live.game.read().is_some() => GameScreenState::Unreadable,
        Some(error) => GameScreenState::OutOfReach(error.into()),
        None => GameScreenState::Opening,
    });
    let warning =
        move || live.unsent.read().is_some().then(|| view! { <p class="panel">{t!(move_not_sent_yet)}</p> });
    move || match state.get() {
        GameScreenState::Opening => {
            view! { <main class="page"><p class="loading">{t!(opening_game)}</p>{warning}</main> }.into_any()
        }
        GameScreenState::OutOfReach(cause) => view! { <OutOfReach cause>{warning}</OutOfReach> }.into_any(),
        GameScreenState::Missing(detail) => view! { <NotFound detail code=code.clone() /> }.into_any(),
        GameScreenState::Unreadable => view! { <OutOfDate /> }.into_any(),
        GameScreenState::AtTable => {
            untrack(|| live.scene()).map(|first| view! { <OnlineTable first /> }).into_any()
        }
    }
}

/// A code finds a game or a tournament alike.
async fn go_to_tournament(live: LiveGame, may_be_tournament: RwSignal<bool>) {
    let Some(id) = live.id.try_get_value() else { return };
    if api::tournament_exists(&id).await && !live.id.is_disposed() {
        live.navigator.replace(Route::Tournament(id));
    } else {
        may_be_tournament.try_set(false);
    }
}
