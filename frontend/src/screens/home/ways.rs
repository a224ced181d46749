//! The four ways to play the chosen game.

use leptos::prelude::*;
use tictactoe_shared::{Rules, protocol::requests::NewGame};

use super::setup::Setup;
use crate::{
    games::LocalGame,
    navigation::use_navigator,
    notice::use_notices,
    starter::{start_local_game, use_starter},
    text::t,
    widgets::{Button, Icon, Look},
};

#[component]
pub fn Ways(setup: RwSignal<Setup>) -> impl IntoView {
    let (navigator, notices, starter) = (use_navigator(), use_notices(), use_starter());
    let start = move |way: &dyn Fn(Setup, Rules)| {
        let setup = setup.get_untracked();
        match setup.rules() {
            Some(rules) => way(setup, rules),
            None => notices.refuse(t!(setup_line_too_long)),
        }
    };
    let local = |setup: Setup, rules| {
        let game = LocalGame::new(rules, setup.first, setup.mark);
        if setup.has_fair_start() { game.with_fair_start() } else { game }
    };
    let computer =
        move |setup: Setup, rules| start_local_game(navigator, local(setup, rules).against(setup.opponent));
    let two_players = move |setup, rules| start_local_game(navigator, local(setup, rules));
    let invite = move |setup @ Setup { first, mark, .. }, rules: Rules| {
        let fair_start = Some(setup.has_fair_start());
        starter.invite(NewGame { rules: Some(rules.into()), first, mark, fair_start, ..NewGame::default() });
    };
    let quick_match = move |_, rules| starter.quick_match(rules);
    view! {
        <div class="ways">
            <Button name="computer" look=Look::Primary icon=Icon::COMPUTER label=t!(play_the_computer) on_press=move || start(&computer) />
            <Button name="two-players" icon=Icon::TWO_PLAYERS label=t!(two_players) on_press=move || start(&two_players) />
            <Button name="invite" icon=Icon::FRIEND label=t!(play_a_friend) on_press=move || start(&invite) />
            <Button name="quick-match" icon=Icon::QUICK label=t!(quick_match) on_press=move || start(&quick_match) />
        </div>
    }
}
