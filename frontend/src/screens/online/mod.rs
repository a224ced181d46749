//! A game that the server hosts, for its players and its watchers.

mod countdown;
mod live_game;
mod lobby;
mod table;

use leptos::prelude::*;
use tictactoe_shared::wire::ErrorCode;

use self::{
    live_game::{provide_live_game, use_live_game},
    table::OnlineTable,
};
use super::not_found::NotFound;
use crate::{
    api::Failure,
    browser,
    text::{Message, t},
    widgets::{Button, Look, Sheet},
};

#[derive(Clone, PartialEq)]
enum Stage {
    Opening,
    OutOfReach(Message),
    Missing(Message),
    /// The game is from a later version than this page.
    Unreadable,
    AtTable,
}

#[component]
pub fn OnlineGameScreen(id: String) -> impl IntoView {
    provide_live_game(id);
    let live = use_live_game();
    let stage = Memo::new(move |_| match live.failure.get() {
        Some(failure) if failure.is(ErrorCode::NotFound) => Stage::Missing(failure.into()),
        Some(Failure::Unreadable) => Stage::Unreadable,
        _ if live.game_is(|game| game.position().is_some()) => Stage::AtTable,
        _ if live.game.read().is_some() => Stage::Unreadable,
        Some(failure) => Stage::OutOfReach(failure.into()),
        None => Stage::Opening,
    });
    move || match stage.get() {
        Stage::Opening => {
            view! { <main class="sheet"><p class="loading">{t!(opening_game)}</p></main> }.into_any()
        }
        Stage::OutOfReach(cause) => view! {
            <Sheet title=t!(out_of_reach)>
                <p class="lead">{t!(two_sentences, first = cause, second = t!(keeps_trying))}</p>
            </Sheet>
        }
        .into_any(),
        Stage::Missing(detail) => view! { <NotFound detail /> }.into_any(),
        Stage::Unreadable => view! {
            <Sheet title=t!(out_of_date)>
                <p class="lead">{t!(error_unreadable)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(reload) on_press=browser::reload />
                </div>
            </Sheet>
        }
        .into_any(),
        Stage::AtTable => untrack(|| live.scene()).map(|first| view! { <OnlineTable first /> }).into_any(),
    }
}
