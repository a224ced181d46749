//! Everything on Home that does not start a game.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{language::LanguageChoice, setup::GameSetup};
use crate::{
    i18n::t,
    navigation::use_navigator,
    platform::locale,
    study::Study,
    widgets::{Button, CodePrompt, Icon, Link, Look},
};

#[component]
pub fn LearnButtons() -> impl IntoView {
    let navigator = use_navigator();
    view! {
        <div class="learn-buttons">
            <Button icon=Icon::LEARN label=t!(learn) on_press=move || navigator.open(Route::Learn(None)) />
            <Button icon=Icon::PUZZLE label=t!(daily_puzzle) on_press=move || navigator.open(Route::DailyPuzzle) />
        </div>
    }
}

#[component]
pub fn HomeLinks(setup: RwSignal<GameSetup>) -> impl IntoView {
    let navigator = use_navigator();
    let analyse = move || {
        let study = Study::new(setup.get_untracked().rules().unwrap_or_default());
        navigator.open_at(Route::Analysis, &study.to_fragment());
    };
    view! {
        <div class="home-links">
            <CodePrompt />
            <nav>
                <div>
                    <Button look=Look::Quiet label=t!(history) on_press=move || navigator.open(Route::History) />
                    <Button look=Look::Quiet label=t!(analyse) on_press=analyse />
                    <Button look=Look::Quiet label=t!(load_a_game) on_press=move || navigator.open(Route::Saves) />
                    <Button look=Look::Quiet label=t!(run_a_tournament) on_press=move || navigator.open(Route::RunTournament) />
                    <Link to=Route::Workshop class=Look::Quiet.class()>{t!(write_a_bot)}</Link>
                </div>
                <div>
                    <Link to=Route::Devices class=Look::Quiet.class()>{t!(use_another_device)}</Link>
                    <Link to=Route::Privacy class=Look::Quiet.class()>{t!(privacy)}</Link>
                    <LanguageChoice />
                </div>
            </nav>
            {(locale::language() != "en").then(|| view! { <p class="aside">{t!(translation_is_model_made)}</p> })}
        </div>
    }
}
