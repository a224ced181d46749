//! One game of the history, with what can be done to it.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::list::HistoryList;
use crate::{
    game::GameListItem,
    i18n::t,
    navigation::use_navigator,
    online::use_watched_games,
    platform::focus,
    table::review_fragment,
    widgets::{Button, GameLink, Look},
};

#[component]
pub fn HistoryRow(entry: GameListItem, list: HistoryList) -> impl IntoView {
    let (navigator, watched) = (use_navigator(), use_watched_games());
    let (is_over, is_local) = (entry.scene.result.is_some(), matches!(entry.route, Route::LocalGame(_)));
    let (may_review, route) = (is_over && entry.scene.has_moves(), StoredValue::new(entry.route.clone()));
    let is_deleted = Memo::new(move |_| list.is_deleted(&route.read_value()));
    let keep_focus = move || {
        let row = format!("[data-game='{}']", route.read_value().to_path());
        focus::after_render(move || focus::move_into(&row));
    };
    let delete = move || {
        keep_focus();
        list.delete(route.get_value());
    };
    let restore = move || {
        keep_focus();
        list.restore(&route.get_value());
    };
    let review = move || navigator.open_at(route.get_value(), &review_fragment(0));
    let deleted = move || {
        view! {
            <p>{if is_local { t!(game_deleted) } else { t!(online_game_deleted) }}</p>
            <Button label=t!(restore) on_press=restore />
        }
    };
    view! {
        <li class="game-row" class:deleted=is_deleted data-game=route.read_value().to_path()>
            <Show when=move || !is_deleted.get() fallback=deleted>
                <GameLink entry=entry.clone() clock=watched.clock(&entry.route) says_when=true />
                <div class="tools">
                    {may_review.then(|| view! { <Button look=Look::Quiet label=t!(review) on_press=review /> })}
                    // An online game ends by resigning or cancelling, which its own screen offers.
                    {(is_over || is_local).then(|| view! { <Button look=Look::Quiet label=t!(delete) on_press=delete /> })}
                </div>
            </Show>
        </li>
    }
}
