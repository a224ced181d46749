//! Home: choose a game, then a way to play. `index.html` has a twin of that much, which shows until the wasm runs.

mod language;
mod links;
mod live_board;
mod options;
mod play_buttons;
mod setup;
mod tiles;
mod waiting_games;

use futures::FutureExt;
use leptos::prelude::*;
use tictactoe_shared::Preset;

use self::{
    links::{HomeLinks, LearnButtons},
    live_board::LiveBoard,
    options::{FairStartOption, GridOptions, StartOptions},
    play_buttons::PlayButtons,
    setup::{GameChoice, GameSetup},
    tiles::GameTiles,
    waiting_games::WaitingGames,
};
use crate::{
    api::tokens,
    i18n::{self, t},
    local::stored_games,
    on_demand::{Eventually, on_demand},
    platform::{self, focus::use_focus, storage},
    widgets::{DynamicText, set_title},
};

on_demand!(waiting_games(has_any: RwSignal<bool>) => view! { <WaitingGames has_any /> });
on_demand!(in options: grid_options(setup: RwSignal<GameSetup>) -> ViewFn => (move || view! { <GridOptions setup /> }).into());
on_demand!(in options: start_options(setup: RwSignal<GameSetup>) -> ViewFn => (move || view! { <StartOptions setup /> }).into());
on_demand!(in options: fair_start_option(setup: RwSignal<GameSetup>) -> ViewFn => (move || view! { <FairStartOption setup /> }).into());

on_demand!(in options: fetch_options() -> () => ());

/// Fetches them now, for a tab that may be offline by the time they are needed.
pub async fn fetch_parts_of_home() {
    let _ = (waiting_games(RwSignal::default()).await, fetch_options().await);
}

#[component]
pub fn Home(
    /// Otherwise the game is Classic, so that this is always one press away.
    shows_last_choices: bool,
) -> impl IntoView {
    set_title(None);
    use_focus().restore();
    let last = GameSetup::load();
    let setup = RwSignal::new(if shows_last_choices {
        last
    } else {
        GameSetup { game: GameChoice::Preset(Preset::Classic), ..last }
    });
    // Only on a change, so that merely looking does not overwrite what a later version has stored.
    Effect::watch(move || setup.get(), |setup, _, _| setup.store(), false);
    let goal = Memo::new(move |_| Some(setup.get().rules().map_or(t!(setup_line_too_long), i18n::goal)));
    let (shows_options, has_waiting_games, is_wide) =
        (RwSignal::new(shows_last_choices), RwSignal::new(false), platform::is_wide());
    let options = Memo::new(move |_| Some(setup.get().summary()));
    // A first visit has none, and so need not carry the code that lists them.
    let has_games = storage::until(|| tokens::current().is_some() || stored_games::has_played_game());
    view! {
        <main class="home">
            <header class:crowded=has_waiting_games>
                <div class="logo" inner_html=include_str!("../../logo.html")></div>
                <h1 tabindex="-1" data-home data-start>{t!(app_name)}</h1>
                <Eventually part=move || waiting_games(has_waiting_games) is_due=has_games.boxed_local() />
            </header>
            <div class="chooser">
                <GameTiles setup />
                <p class="goal" aria-live="polite"><DynamicText message=goal /></p>
                <Show when=move || setup.read().game == GameChoice::Custom>
                    <Eventually part=move || grid_options(setup) />
                </Show>
                <PlayButtons setup />
                <Show when=move || setup.get().offers_fair_start()>
                    <Eventually part=move || fair_start_option(setup) />
                </Show>
                <button
                    type="button"
                    class="button quiet disclosure"
                    aria-expanded=move || shows_options.get().to_string()
                    on:click=move |_| shows_options.update(|is_shown| *is_shown = !*is_shown)
                >
                    <DynamicText message=options />
                </button>
                <Show when=move || shows_options.get()>
                    <Eventually part=move || start_options(setup) />
                </Show>
                <LearnButtons />
            </div>
            <HomeLinks setup />
            <Show when=move || is_wide.get()>
                <LiveBoard setup />
            </Show>
        </main>
    }
}
