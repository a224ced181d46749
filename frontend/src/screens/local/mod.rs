//! Two players on this device, or one against the computer. No server takes part.

mod game;
mod opponent;
pub mod shelf;

pub use game::LocalGame;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
pub use opponent::Opponent;
use tictactoe_shared::{Level, Position, Square};

use super::NotFound;
use crate::{
    browser,
    coach::engine,
    notice,
    route::Route,
    table::{Moves, Table},
    widgets::{Look, button, choice, reactive, stepping_button, when},
};

/// Long enough to see one's own mark drawn before the answer.
const COMPUTER_PAUSE_MS: u32 = 550;

#[component]
pub fn LocalGameScreen(series: u32) -> impl IntoView {
    let Some(first) = shelf::find(series) else {
        let detail = "This game is not on this device. To play on another, use Play a friend online.";
        return view! { <NotFound detail=detail.to_owned() /> }.into_any();
    };
    let game = RwSignal::new(first.clone());
    Effect::new(move || shelf::put(&game.read()));
    // Another tab may play this game on, and a move here must not undo that.
    StoredValue::new_local(EventListener::new(&window(), "storage", move |_| {
        if let Some(latest) = shelf::find(series).filter(|latest| *latest != *game.read_untracked()) {
            game.set(latest);
        }
    }));
    let play = move |square| game.update(|game| game.play(square));

    // Any change to the game, and leaving the screen, cancels the move that was on its way.
    Effect::new(move || {
        let asked = game.get();
        let Some(level) = asked.level_to_move() else { return };
        spawn_local_scoped_with_cancellation(async move {
            let pause = TimeoutFuture::new(COMPUTER_PAUSE_MS);
            let square = computer_move(level, &asked.save.position).await;
            pause.await;
            square.filter(|_| *game.read_untracked() == asked).map(play);
        });
    });

    let play_again = move || game.update(LocalGame::play_again);
    let moves = Moves {
        play: Callback::new(play),
        play_again: Callback::new(move |()| play_again()),
        try_from: Callback::new(move |position| game.get_untracked().branch(position).open()),
        leave: Callback::new(|()| Route::Menu.open()),
    };
    let undo = move || match game.with_untracked(LocalGame::undone) {
        Some(position) => game.write().save.position = position,
        None => notice::refuse("there is no move to take back"),
    };
    let actions = move || {
        let is_over = move || game.read().save.position.is_over();
        (
            stepping_button("Undo", undo),
            when(is_over, move || button(Look::Primary, "Play again", play_again)),
        )
            .into_any()
    };
    let opponent = Memo::new(move |_| game.read().opponent().map_or(0, Opponent::index));
    let level_picker = first.opponent().map(|_| {
        reactive(move || {
            choice("Level", Opponent::NAMES.map(str::to_owned).into(), opponent.get(), move |index| {
                game.write().set_opponent(Opponent::at(index))
            })
        })
    });
    let scene = Memo::new(move |_| game.read().scene());
    view! { <Table scene moves is_coached=true news=Signal::stored(None) actions=Box::new(actions) level_picker /> }.into_any()
}

async fn computer_move(level: Level, position: &Position) -> Option<Square> {
    engine::choose(level, position).await.or_else(|| {
        notice::refuse(format!("{}. Meanwhile the computer plays casually", engine::UNAVAILABLE));
        Level::Casual.choose_without_search(position, &mut browser::rng())
    })
}
