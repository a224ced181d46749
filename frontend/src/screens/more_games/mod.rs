//! Choosing a board, an opponent and a start.

mod options;
mod setup;
mod tiles;

use leptos::prelude::*;
use tictactoe_shared::{Rules, internal::requests::NewGame};

use self::{
    options::{GridOptions, StartOptions},
    setup::{GameChoice, Setup},
    tiles::GameTiles,
};
use crate::{
    games::LocalGame,
    notice::use_notices,
    starter::use_starter,
    text::t,
    widgets::{Button, Look, Sheet},
    words,
};

#[component]
pub fn MoreGames() -> impl IntoView {
    let setup = RwSignal::new(Setup::recall());
    // Only on a change, so that merely looking does not overwrite what a later version has stored.
    Effect::watch(move || setup.get(), |setup, _, _| setup.remember(), false);
    let rules = move || setup.get().rules().map_or(t!(setup_line_too_long), words::rules_in_full).view();
    view! {
        <Sheet title=t!(more_games)>
            <GameTiles setup />
            <Show when=move || setup.read().game == GameChoice::Custom>
                <GridOptions setup />
            </Show>
            <p class="lead rules">{rules}</p>
            <StartOptions setup />
            <Ways setup />
            <p class="aside about-quick-match">{t!(setup_quick_match_aside)}</p>
        </Sheet>
    }
}

#[component]
fn Ways(setup: RwSignal<Setup>) -> impl IntoView {
    let (notices, starter) = (use_notices(), use_starter());
    let start = move |way: &dyn Fn(Setup, Rules)| {
        let setup = setup.get_untracked();
        match setup.rules() {
            Some(rules) => way(setup, rules),
            None => notices.refuse(t!(setup_line_too_long)),
        }
    };
    let local = |setup: Setup, rules| LocalGame::new(rules, setup.first, setup.mark);
    let computer =
        move |setup: Setup, rules| starter.on_this_device(local(setup, rules).against(setup.opponent));
    let two_players = move |setup, rules| starter.on_this_device(local(setup, rules));
    let invite = move |Setup { first, mark, .. }, rules: Rules| {
        starter.invite(NewGame { rules: Some(rules.into()), first, mark, ..NewGame::default() });
    };
    let quick_match = move |_, rules| starter.quick_match(rules);
    view! {
        <div class="ways paired">
            <Button look=Look::Primary label=t!(play_the_computer) on_press=move || start(&computer) />
            <Button label=t!(two_players) on_press=move || start(&two_players) />
            <Button label=t!(play_a_friend) on_press=move || start(&invite) />
            <Button name="quick-match" label=t!(quick_match) on_press=move || start(&quick_match) />
        </div>
    }
}
