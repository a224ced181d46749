//! The chosen game's board, empty or with a fair start. Taking a square is the first move of a game against the computer.

use leptos::prelude::*;
use rand::Rng;
use tictactoe_shared::{FairStart, Mark, Player, Position, Start};

use super::setup::GameSetup;
use crate::{
    board::{Board, Picture},
    i18n::{self, t},
    local::{LocalGame, start_local_game},
    navigation::use_navigator,
    notice::use_notices,
    platform,
    widgets::DynamicText,
};

#[component]
pub fn LiveBoard(setup: RwSignal<GameSetup>) -> impl IntoView {
    let (navigator, rules) = (use_navigator(), Memo::new(move |_| setup.get().rules()));
    let notices = use_notices();
    let goal = Memo::new(move |_| Some(rules.get().map_or(t!(setup_line_too_long), i18n::goal)));
    let board = move |rules| {
        let start = move || Start { first: Player::One, mark: setup.get().mark.unwrap_or(Mark::X) };
        let opening = FairStart::new(platform::rng().next_u32());
        let fair_start = move || setup.get().has_fair_start().then_some(opening);
        let position = move || {
            fair_start().map_or_else(|| Position::new(rules, start()), |opening| opening.position(start()))
        };
        let begin = Callback::new(move |square| {
            if let Err(cause) = untrack(position).after(square) {
                return notices.show_transient_error(i18n::illegal_move(rules, cause));
            }
            let GameSetup { first, mark, opponent, .. } = setup.get_untracked();
            let mut game = LocalGame::new(rules, first, mark).against(opponent);
            match untrack(fair_start) {
                Some(opening) => game.open_fairly(opening, untrack(start)),
                None => game.save.position = untrack(position),
            }
            game.play(square);
            start_local_game(navigator, game);
        });
        view! { <Board picture=Memo::new(move |_| Picture::of(&position(), true)) on_choose=begin /> }
    };
    view! {
        <div class="live-board">
            // A closure, so that a board of another size is built anew.
            <div class="board-space">{move || rules.get().map(|rules| move || untrack(|| board(rules)))}</div>
            <div class="caption">
                <p aria-live="polite"><DynamicText message=goal /></p>
                <p hidden=move || rules.read().is_none()>{t!(live_board_invitation)}</p>
            </div>
        </div>
    }
}
