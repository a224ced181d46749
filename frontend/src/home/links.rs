//! Everything on Home that does not start a game.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    i18n::t,
    navigation::use_navigator,
    widgets::{Button, CodePrompt, Icon, Look},
};

#[component]
pub fn HomeLinks() -> impl IntoView {
    let navigator = use_navigator();
    view! {
        <div class="home-links">
            <div class="learn-buttons">
                <Button icon=Icon::PUZZLE label=t!(daily_puzzle) on_press=move || navigator.open(Route::DailyPuzzle) />
                <Button icon=Icon::LEARN label=t!(learn) on_press=move || navigator.open(Route::Learn(None)) />
            </div>
            <CodePrompt />
            <div class="other-screens">
                <Button look=Look::Quiet label=t!(history_and_saves) on_press=move || navigator.open(Route::History) />
                <Button look=Look::Quiet label=t!(teaching_and_bots) on_press=move || navigator.open(Route::Teaching) />
            </div>
        </div>
    }
}
