//! The main menu. `index.html` has a twin of its upper half, which shows until the wasm runs.

use futures::FutureExt;
use leptos::prelude::*;
use tictactoe_shared::{
    Rules,
    internal::{Route, requests::NewGame},
};

use super::my_games::MyGames;
use crate::{
    api::tokens,
    browser::{focus::use_focus, storage},
    games::{LocalGame, Opponent, shelf},
    navigation::use_navigator,
    on_demand::{Eventually, on_demand},
    starter::use_starter,
    text::t,
    widgets::{Button, CodePrompt, Link, Look, NameField, set_title},
};

on_demand!(my_games() => view! { <MyGames /> });

/// Fetches the list of games now, for a tab that may be offline by the time it is needed.
pub async fn fetch_my_games() {
    let _ = my_games().await;
}

#[component]
pub fn Menu() -> impl IntoView {
    let (navigator, starter) = (use_navigator(), use_starter());
    set_title(None);
    use_focus().restore();
    let classic = || LocalGame::new(Rules::CLASSIC, None, None);
    // A first visit has none, and so need not carry the code that lists them.
    let has_games = storage::until(|| tokens::current().is_some() || !shelf::unfinished().is_empty());
    view! {
        <main class="menu">
            <header>
                <div class="logo" inner_html=include_str!("../../logo.html")></div>
                <h1 tabindex="-1" data-home>{t!(app_name)}</h1>
            </header>
            <div class="ways">
                <Button
                    name="computer"
                    look=Look::Primary
                    label=t!(play_the_computer)
                    on_press=move || starter.on_this_device(classic().against(Opponent::recall()))
                />
                <Button name="two-players" label=t!(two_players) on_press=move || starter.on_this_device(classic()) />
                <Button name="invite" label=t!(play_a_friend) on_press=move || starter.invite(NewGame::default()) />
                <Button name="quick-match" label=t!(quick_match) on_press=move || starter.quick_match(Rules::CLASSIC) />
                <div class="others">
                    <Button
                        name="more-games"
                        look=Look::Quiet
                        label=t!(more_games)
                        on_press=move || navigator.open(Route::MoreGames)
                    />
                    <Button
                        name="saves"
                        look=Look::Quiet
                        label=t!(load_a_game)
                        on_press=move || navigator.open(Route::Saves)
                    />
                    <Button
                        name="tournament"
                        look=Look::Quiet
                        label=t!(run_a_tournament)
                        on_press=move || navigator.open(Route::RunTournament)
                    />
                </div>
            </div>
            <div class="fields">
                <NameField />
                <CodePrompt />
            </div>
            <Eventually part=my_games is_due=has_games.boxed_local() />
            <footer>
                <Link to=Route::Devices>{t!(use_another_device)}</Link>
                <Link to=Route::Workshop>{t!(write_a_bot)}</Link>
            </footer>
        </main>
    }
}
