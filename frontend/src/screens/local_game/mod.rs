//! Two players on this device, or one against the computer. No server takes part.

mod challenge;
mod in_step;

use leptos::prelude::*;
use tictactoe_shared::{Rules, protocol::Route};

use self::{
    challenge::{Challenge, challenge},
    in_step::{InStep, let_computer_move},
};
use super::not_found::{NotFound, OutOfDate};
use crate::{
    games::{
        LocalGame, Opponent,
        shelf::{self, Absence},
    },
    navigation::use_navigator,
    notice::use_notices,
    starter::start_local_game,
    table::{Handlers, NextStep, Table},
    text::t,
    widgets::{Button, Icon, Look, OpponentSelect},
    words,
};

#[component]
pub fn LocalGameScreen(series: u32) -> impl IntoView {
    match shelf::find(series) {
        Ok(game) => view! { <LocalTable game=RwSignal::new(game) /> }.into_any(),
        Err(Absence::NotHere) => view! { <NotFound detail=t!(game_not_on_this_device) /> }.into_any(),
        Err(Absence::Unreadable) => view! { <OutOfDate /> }.into_any(),
    }
}

#[component]
fn LocalTable(game: RwSignal<LocalGame>) -> impl IntoView {
    let (navigator, notices) = (use_navigator(), use_notices());
    let in_step = InStep::new(game);
    let_computer_move(in_step);

    let handlers = Handlers {
        play: Callback::new(move |square| game.update(|game| game.play(square))),
        play_again: Callback::new(move |()| game.update(play_again)),
        try_from: Callback::new(move |position| {
            start_local_game(navigator, game.get_untracked().branch(position))
        }),
        leave: Callback::new(move |()| navigator.open(Route::Home)),
    };
    let undo = move || match take_back(&game.get_untracked()) {
        Some(undone) => game.set(undone),
        None => notices.refuse_for_now(t!(nothing_to_undo)),
    };
    let choose_opponent = move |opponent: Opponent| {
        opponent.remember();
        game.write().set_opponent(opponent);
    };
    let level_picker = move || {
        view! {
            <OpponentSelect
                label=t!(level)
                value=Signal::derive(move || game.read().chosen_opponent().unwrap_or_default())
                on_change=choose_opponent
            />
        }
    };
    let step_up = Callback::new(move |()| match challenge(&game.get_untracked()) {
        Some(Challenge::Level(level)) => {
            game.update(play_again);
            choose_opponent(Opponent::Level(level));
        }
        Some(Challenge::Ultimate) => {
            let ultimate = LocalGame::new(Rules::Ultimate, None, None);
            let has_computer = game.read_untracked().opponent().is_some();
            start_local_game(
                navigator,
                if has_computer { ultimate.against(Opponent::default()) } else { ultimate },
            );
        }
        None => {}
    });
    let next_step = Signal::derive(move || {
        let label = match challenge(&game.read())? {
            Challenge::Level(level) => t!(next_step_level, level = words::level_name(level)),
            Challenge::Ultimate => t!(next_step_ultimate),
        };
        Some(NextStep { label, take: step_up })
    });
    let (scene, kept_in) =
        (Memo::new(move |_| game.read().scene()), shelf::key_of(game.read_untracked().series));
    view! {
        <Table scene handlers kept_in is_coached=true level_picker next_step>
            <Button name="undo" is_repeatable=true icon=Icon::UNDO label=t!(undo) on_press=undo />
            <Show when=move || game.read().save.position.is_over()>
                <Button look=Look::Primary icon=Icon::AGAIN label=t!(play_again) on_press=handlers.play_again />
            </Show>
        </Table>
    }
}

/// Undoes a move, or else Play again. A game that had ended stays in the history as it ended.
fn take_back(game: &LocalGame) -> Option<LocalGame> {
    let mut undone = game.clone();
    if !undone.undo() {
        return shelf::take_previous(game);
    }
    if game.save.position.is_over() {
        shelf::put_from(game.series, &game.detached());
    }
    Some(undone)
}

fn play_again(game: &mut LocalGame) {
    if game.save.position.is_over() {
        shelf::put_from(game.series, &game.play_again());
    }
}
