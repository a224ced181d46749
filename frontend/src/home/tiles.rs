//! The games to choose from, each with its picture.

use leptos::prelude::*;
use tictactoe_shared::{Position, Preset, Start};

use super::setup::{GameChoice, GameSetup};
use crate::{
    board::Thumbnail,
    i18n::{self, t},
};

#[component]
pub fn GameTiles(setup: RwSignal<GameSetup>) -> impl IntoView {
    let games = Preset::ALL.map(GameChoice::Preset).into_iter().chain([GameChoice::Custom]);
    view! {
        <div class="games" role="radiogroup" aria-label=t!(setup_game)>
            {games.map(|game| view! { <GameTile setup game /> }).collect_view()}
        </div>
    }
}

#[component]
fn GameTile(setup: RwSignal<GameSetup>, game: GameChoice) -> impl IntoView {
    let name = match game {
        GameChoice::Preset(preset) => i18n::preset_name(preset),
        GameChoice::Custom => t!(game_custom),
    };
    let sample = Memo::new(move |_| sample(GameSetup { game, ..setup.get() }));
    view! {
        <label class="game">
            <input
                type="radio"
                name="game"
                checked=setup.get_untracked().game == game
                on:change=move |_| setup.write().game = game
            />
            {move || view! { <Thumbnail position=sample.get() /> }}
            {name}
        </label>
    }
}

/// A few moves into the chosen game.
fn sample(setup: GameSetup) -> Position {
    let moves: &[u8] = match setup.game {
        GameChoice::Preset(Preset::Classic) => &[5, 3, 1, 4],
        GameChoice::Preset(Preset::Misere) => &[5, 1, 9, 2, 8],
        GameChoice::Preset(Preset::FourByFour) => &[6, 7, 11, 1, 10],
        GameChoice::Preset(Preset::FiveInARow) => &[113, 114, 97, 129, 99, 98, 127, 85, 141, 128],
        GameChoice::Preset(Preset::Ultimate) => &[41, 31, 11, 33, 17, 42, 45, 53],
        GameChoice::Custom => &[17, 18, 25, 10],
    };
    let rules = setup.rules().unwrap_or_default();
    let mut position = Position::new(rules, Start::X_FIRST);
    // A custom board may be too small for some of these.
    let _ = moves.iter().try_for_each(|&number| position.play(rules.square(number.into())?));
    position
}
