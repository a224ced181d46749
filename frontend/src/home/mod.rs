//! Home: choose a game, then a way to play. `index.html` has a static copy of that much, which shows until the wasm runs.

mod language;
mod links;
mod live_board;
mod options;
mod play_buttons;
mod setup;
mod tiles;
mod waiting_games;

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
    i18n::{self, t},
    online::WaitingStrangerOnHome,
    platform::{self, focus::use_focus},
    widgets::{DynamicText, set_title},
};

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
    let has_stranger = RwSignal::new(false);
    let options = Memo::new(move |_| Some(setup.get().summary()));
    view! {
        <main class="home">
            <header class:crowded=has_waiting_games class:has-stranger=has_stranger>
                <div class="logo" inner_html=include_str!("../../logo.html")></div>
                <h1 tabindex="-1" data-home data-start>{t!(app_name)}</h1>
                <WaitingGames has_any=has_waiting_games />
                <WaitingStrangerOnHome is_shown=has_stranger />
            </header>
            <div class="chooser">
                <GameTiles setup />
                <p class="goal" aria-live="polite"><DynamicText message=goal /></p>
                <Show when=move || setup.read().game == GameChoice::Custom>
                    <GridOptions setup />
                </Show>
                <PlayButtons setup />
                <Show when=move || setup.get().offers_fair_start()>
                    <FairStartOption setup />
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
                    <StartOptions setup />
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
