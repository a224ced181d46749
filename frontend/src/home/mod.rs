//! Home: a board to play on at once, and the other ways to play.
//! `index.html` has a static copy of that much, which shows until the wasm runs.

mod links;
mod live_board;
mod options;
mod play_buttons;
mod setup;
mod waiting_game;

use leptos::prelude::*;
use tictactoe_shared::{Preset, protocol::Route};

use self::{
    links::HomeLinks,
    live_board::LiveBoard,
    options::{GameOptions, MatchMeOption},
    play_buttons::PlayButtons,
    setup::{GameChoice, GameSetup},
    waiting_game::WaitingGame,
};
use crate::{
    i18n::t,
    online::WaitingStrangerOnHome,
    platform::focus::use_focus,
    widgets::{Icon, Link, set_title},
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
    let (has_waiting_game, has_stranger) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <main class="home">
            <header class:crowded=move || has_waiting_game.get() || has_stranger.get() class:has-stranger=has_stranger>
                <h1 tabindex="-1" data-home data-start>{t!(app_name)}</h1>
                <WaitingGame is_shown=has_waiting_game />
                <WaitingStrangerOnHome is_shown=has_stranger />
                // Its globe leads whoever cannot read the page to the languages.
                <Link to=Route::Settings class="button quiet to-settings">{Icon::LANGUAGE}{t!(settings)}</Link>
            </header>
            <GameOptions setup starts_unfolded=shows_last_choices />
            <LiveBoard setup />
            <div class="ways">
                <PlayButtons setup />
                <MatchMeOption setup />
            </div>
            <HomeLinks />
        </main>
    }
}
