//! The four ways to play the chosen game.

use leptos::prelude::*;
use tictactoe_shared::{Rules, protocol::requests::NewGame};

use super::setup::GameSetup;
use crate::{
    i18n::t,
    local::{LocalGame, start_local_game},
    navigation::use_navigator,
    notice::use_notices,
    online::use_game_creator,
    widgets::{Button, Icon, Look},
};

#[component]
pub fn PlayButtons(setup: RwSignal<GameSetup>) -> impl IntoView {
    let (navigator, notices, creator) = (use_navigator(), use_notices(), use_game_creator());
    let start = move |start_game: &dyn Fn(GameSetup, Rules)| {
        let setup = setup.get_untracked();
        match setup.rules() {
            Some(rules) => start_game(setup, rules),
            None => notices.show_error(t!(setup_line_too_long)),
        }
    };
    let local = |setup: GameSetup, rules| {
        let game = LocalGame::new(rules, setup.first, setup.mark);
        if setup.has_fair_start() { game.with_fair_start() } else { game }
    };
    let computer = move |setup: GameSetup, rules| {
        start_local_game(navigator, local(setup, rules).against(setup.opponent))
    };
    let two_players = move |setup, rules| start_local_game(navigator, local(setup, rules));
    let invite = move |setup @ GameSetup { first, mark, .. }, rules: Rules| {
        let fair_start = Some(setup.has_fair_start());
        creator.invite(NewGame { rules: Some(rules.into()), first, mark, fair_start, ..NewGame::default() });
    };
    let quick_match = move |_, rules| creator.quick_match(rules);
    view! {
        <div class="play-buttons">
            <Button name="computer" look=Look::Primary icon=Icon::COMPUTER label=t!(play_the_computer) on_press=move || start(&computer) />
            <Button name="two-players" icon=Icon::TWO_PLAYERS label=t!(two_players) on_press=move || start(&two_players) />
            <Button name="invite" icon=Icon::FRIEND label=t!(play_a_friend) on_press=move || start(&invite) />
            <Button name="quick-match" icon=Icon::QUICK label=t!(quick_match) on_press=move || start(&quick_match) />
        </div>
    }
}
