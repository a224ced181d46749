//! All that can be done with a game, other than playing it, behind one button.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{
    controls::Controls,
    dialogs::{Dialogs, KeyHelp},
    sounds::MuteButton,
};
use crate::{
    coach::Coach,
    game::Scene,
    i18n::t,
    navigation::use_navigator,
    study::Study,
    widgets::{Button, Dropdown, Icon, Look},
};

#[component]
pub fn MoreMenu(
    scene: Memo<Scene>,
    controls: Controls,
    coach: Coach,
    dialogs: Dialogs,
    /// Whether the player may have help during the game, which the free board would give.
    is_coached: bool,
) -> impl IntoView {
    let (navigator, rules) = (use_navigator(), scene.read_untracked().position.rules());
    // The game, at the move that the board shows.
    let study = move || {
        let mut study = scene.with_untracked(|scene| Study::of_game(scene.position.clone(), scene.given));
        if let Some(number) = untrack(|| coach.reviewed()).filter(|&number| number > study.given()) {
            study.go_to(number);
        }
        study
    };
    view! {
        <Dropdown name="more" look=Look::Quiet icon=Icon::MORE label=t!(more)>
            <Button label=t!(save) on_press=move || controls.save() />
            <Button label=t!(load) on_press=move || controls.load() />
            <Show when=move || is_coached || coach.may_review()>
                <Button label=t!(share) on_press=move || dialogs.share(&study()) />
                <Button label=t!(analyse) on_press=move || navigator.open_at(Route::Analysis, &study().to_fragment()) />
            </Show>
            <MuteButton />
            <Button name="keys" label=t!(keys) on_press=move || dialogs.explain_keys(rules, KeyHelp::Game) />
        </Dropdown>
    }
}
