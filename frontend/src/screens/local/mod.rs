//! Two players on this device, or one against the computer. No server takes part.

mod game;

pub use game::LocalGame;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    browser::{self, focus},
    route::Route,
    table::{Moves, Table},
    widgets::{Look, button, when},
};

/// Long enough to see one's own mark drawn before the answer.
const COMPUTER_PAUSE_MS: u32 = 550;

#[component]
pub fn LocalGameScreen() -> impl IntoView {
    let Some(game) = LocalGame::recall() else {
        focus::after_render(|| Route::Menu.replace());
        return ().into_any();
    };
    let game = RwSignal::new(game);
    Effect::new(move || game.read().remember());
    let play = move |square| {
        game.try_maybe_update(|game| (game.save.position.play(square).is_ok(), ()));
    };

    // Any change to the game, and leaving the screen, drops the timeout and so cancels the move.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let game = game.read();
        let square = game.computer_to_move()?.choose(&game.save.position, &mut browser::rng())?;
        Some(Timeout::new(COMPUTER_PAUSE_MS, move || play(square)))
    });

    let play_again = move || game.update(LocalGame::play_again);
    let moves = Moves {
        play: Callback::new(play),
        play_again: Callback::new(move |()| play_again()),
        leave: Callback::new(|()| Route::Menu.open()),
    };
    let actions = when(
        move || game.read().save.position.is_over(),
        move || button(Look::Primary, "Play again", play_again),
    );
    view! { <Table scene=Memo::new(move |_| game.read().scene()) moves news=Signal::stored(None) actions /> }
        .into_any()
}
