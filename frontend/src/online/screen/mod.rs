//! An online game's screen, for its players and its watchers.

mod buttons;
mod clocks;
mod countdown;
mod lobby;
mod reactions;
mod state;
mod status_message;
mod table;

use leptos::prelude::*;
use tictactoe_shared::protocol::{ErrorCode, Game, is_well_formed_id};

use self::table::OnlineTable;
use super::live_game::{provide_live_game, use_live_game};
use crate::{
    api::{self, ApiError},
    i18n::{self, Message, t},
    navigation::use_navigator,
    platform::task::CancellableTask,
    widgets::{NotFound, OutOfDate, OutOfReach},
};

#[derive(Clone, Debug, PartialEq)]
enum GameScreenState {
    Opening,
    OutOfReach(Message),
    Missing,
    /// The game is from a later version than this page.
    Unreadable,
    AtTable,
}

impl GameScreenState {
    fn of(game: Option<&Game>, error: Option<ApiError>) -> Self {
        match (error, game) {
            (Some(error), _) if error.is(ErrorCode::NotFound) => Self::Missing,
            (Some(ApiError::Unreadable), _) => Self::Unreadable,
            (_, Some(game)) if game.position().is_some() => Self::AtTable,
            (_, Some(_)) => Self::Unreadable,
            (Some(error), None) => Self::OutOfReach(error.into()),
            (None, None) => Self::Opening,
        }
    }
}

#[component]
pub fn OnlineGameScreen(id: String) -> impl IntoView {
    provide_live_game(id);
    let live = use_live_game();
    live.take_over();
    live.keep_rematch_request();
    live.deliver_moves();
    let state = Memo::new(move |_| GameScreenState::of(live.game.read().as_ref(), live.error.get()));
    move || match state.get() {
        GameScreenState::Opening => view! { <Opening /> }.into_any(),
        GameScreenState::OutOfReach(cause) => {
            view! { <OutOfReach cause><UnsentMoveWarning /></OutOfReach> }.into_any()
        }
        GameScreenState::Missing => view! { <MissingGame id=live.id.get_value() /> }.into_any(),
        GameScreenState::Unreadable => view! { <OutOfDate /> }.into_any(),
        GameScreenState::AtTable => {
            untrack(|| live.scene()).map(|first| view! { <OnlineTable first /> }).into_any()
        }
    }
}

#[component]
fn Opening() -> impl IntoView {
    view! { <main class="page"><p class="loading">{t!(opening_game)}</p><UnsentMoveWarning /></main> }
}

#[component]
fn UnsentMoveWarning() -> impl IntoView {
    let live = use_live_game();
    move || live.unsent.read().is_some().then(|| view! { <p class="panel">{t!(move_not_sent_yet)}</p> })
}

/// A code that names no game may name a tournament, which is then opened.
#[component]
fn MissingGame(id: String) -> impl IntoView {
    if !is_well_formed_id(&id) {
        return view! { <NotFound detail=t!(error_malformed_code) code=id /> }.into_any();
    }
    let (navigator, id) = (use_navigator(), StoredValue::new(id));
    let is_missing = RwSignal::new(false);
    // By hand, since a `LocalResource` would add to an invite's first load.
    CancellableTask::new().replace(async move {
        match api::other_screen_of(id.get_value()).await {
            Some(route) => navigator.replace(route),
            None => is_missing.set(true),
        }
    });
    view! {
        <Show when=move || is_missing.get() fallback=Opening>
            <NotFound detail=t!(error_no_such_game) code=i18n::grouped_code(&id.read_value()) />
        </Show>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tictactoe_shared::protocol::endpoints::GET_GAME;

    use super::*;
    use crate::online::test_games::game;

    #[test]
    fn a_known_game_stays_on_screen_unless_it_is_gone_or_unreadable() {
        let (known, impossible) = (game(json!({})), game(json!({"moves": [5, 5]})));
        for (game, error, expected) in [
            (None, None, GameScreenState::Opening),
            (None, Some(ApiError::Unreachable), GameScreenState::OutOfReach(t!(error_unreachable))),
            (Some(&known), Some(ApiError::Unreachable), GameScreenState::AtTable),
            (Some(&known), Some(ApiError::refused(GET_GAME, ErrorCode::NotFound)), GameScreenState::Missing),
            (Some(&known), Some(ApiError::Unreadable), GameScreenState::Unreadable),
            (Some(&impossible), None, GameScreenState::Unreadable),
        ] {
            assert_eq!(GameScreenState::of(game, error), expected);
        }
    }
}
