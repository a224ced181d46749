//! The screen of a game on this device.

use leptos::prelude::*;
use tictactoe_shared::{Rules, protocol::Route};

use super::{
    challenge::{Challenge, challenge},
    game::LocalGame,
    series::{change_opponent, play_again, take_back},
    start::start_local_game,
    stored_games::{self, FindError},
    tab_sync::{TabSync, let_computer_move},
};
use crate::{
    game::ComputerOpponent,
    i18n::{self, t},
    navigation::use_navigator,
    notice::use_notices,
    table::{Handlers, NextStep, Table},
    widgets::{Button, Icon, Look, NotFound, OpponentSelect, OutOfDate},
};

#[component]
pub fn LocalGameScreen(series: u32) -> impl IntoView {
    match stored_games::find(series) {
        Ok(game) => view! { <LocalTable game=RwSignal::new(game) /> }.into_any(),
        Err(FindError::NotHere) => view! { <NotFound detail=t!(game_not_on_this_device) /> }.into_any(),
        Err(FindError::Unreadable) => view! { <OutOfDate /> }.into_any(),
    }
}

#[component]
fn LocalTable(game: RwSignal<LocalGame>) -> impl IntoView {
    let (navigator, notices) = (use_navigator(), use_notices());
    let tab_sync = TabSync::new(game);
    let_computer_move(tab_sync);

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
        None => notices.show_transient_error(t!(nothing_to_undo)),
    };
    let choose_opponent = move |opponent: ComputerOpponent| {
        opponent.store();
        game.update(|game| change_opponent(game, opponent));
    };
    let level_picker = move || {
        view! {
            <OpponentSelect
                label=t!(level)
                value=Signal::derive(move || game.read().opponent().unwrap_or_default())
                on_change=choose_opponent
            />
        }
    };
    let step_up = Callback::new(move |()| match challenge(&game.get_untracked()) {
        Some(Challenge::Level(level)) => choose_opponent(ComputerOpponent::Level(level)),
        Some(Challenge::Ultimate) => {
            let ultimate = LocalGame::new(Rules::Ultimate, None, None);
            let has_computer = game.read_untracked().opponent().is_some();
            start_local_game(
                navigator,
                if has_computer { ultimate.against(ComputerOpponent::default()) } else { ultimate },
            );
        }
        None => {}
    });
    let next_step = Signal::derive(move || {
        let label = match challenge(&game.read())? {
            Challenge::Level(level) => t!(next_step_level, level = i18n::level_name(level)),
            Challenge::Ultimate => t!(next_step_ultimate),
        };
        Some(NextStep { label, on_press: step_up })
    });
    let is_reviewing = RwSignal::new(false);
    let message = Memo::new(move |_| {
        let ended_weakened = game.with(|game| game.was_weakened && game.save.is_over());
        (ended_weakened && !is_reviewing.get()).then(|| t!(game_was_weakened))
    });
    let on_review = Callback::new(move |is_open| is_reviewing.set(is_open));
    let (scene, storage_key) =
        (Memo::new(move |_| game.read().scene()), stored_games::key_of(game.read_untracked().series));
    view! {
        <Table scene handlers storage_key message on_review is_coached=true level_picker next_step>
            <Show when=move || game.read().may_undo()>
                <Button name="undo" is_repeatable=true icon=Icon::UNDO label=t!(undo) on_press=undo />
            </Show>
            <Show when=move || game.read().save.is_over()>
                <Button look=Look::Primary icon=Icon::AGAIN label=t!(play_again) on_press=handlers.play_again />
            </Show>
        </Table>
    }
}
