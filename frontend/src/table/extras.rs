//! Analyse, Share and Keys. A screen with no room for their row has a button in the bar that unfolds them.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::dialogs::{Dialogs, KeyHelp};
use crate::{
    coach::Coach,
    game::Scene,
    i18n::t,
    navigation::use_navigator,
    platform::focus,
    study::Study,
    widgets::{Button, Look},
};

#[derive(Clone, Copy)]
pub struct Extras {
    pub scene: Memo<Scene>,
    pub coach: Coach,
    pub dialogs: Dialogs,
    /// Whether the player may have help during the game, which the free board would give.
    pub is_coached: bool,
    pub is_unfolded: RwSignal<bool>,
}

impl Extras {
    pub fn may_study(self) -> bool {
        self.is_coached || self.coach.may_review()
    }

    /// The game, at the move that the board shows.
    fn study(self) -> Study {
        let mut study =
            self.scene.with_untracked(|scene| Study::of_game(scene.position.clone(), scene.given));
        if let Some(number) = untrack(|| self.coach.reviewed()).filter(|&number| number > study.given()) {
            study.go_to(number);
        }
        study
    }
}

#[component]
pub fn MoreButton(is_unfolded: RwSignal<bool>, #[prop(into)] is_hidden: Signal<bool>) -> impl IntoView {
    let unfold = move |_| {
        is_unfolded.update(|is_unfolded| *is_unfolded = !*is_unfolded);
        focus::after_render(|| focus::move_into(".unfolded"));
    };
    view! {
        <button
            type="button"
            class="button quiet unfold"
            hidden=is_hidden
            aria-label=t!(more)
            aria-expanded=move || is_unfolded.get().to_string()
            on:click=unfold
        >
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 12h0m8 0h0m8 0h0" /></svg>
        </button>
    }
}

/// The row that a [`MoreButton`] unfolds. A press in it folds it again.
#[component]
pub fn FoldableRow(is_unfolded: RwSignal<bool>, children: Children) -> impl IntoView {
    view! {
        <div class="extras foldable" class:unfolded=is_unfolded on:click=move |_| _ = is_unfolded.try_set(false)>
            {children()}
        </div>
    }
}

#[component]
pub fn ExtrasRow(extras: Extras) -> impl IntoView {
    let (navigator, Extras { dialogs, is_unfolded, .. }) = (use_navigator(), extras);
    let rules = extras.scene.read_untracked().position.rules();
    let analyse = move || navigator.open_at(Route::Analysis, &extras.study().to_fragment());
    view! {
        <FoldableRow is_unfolded>
            <Show when=move || extras.may_study()>
                <Button look=Look::Quiet label=t!(analyse) on_press=analyse />
                <Button look=Look::Quiet label=t!(share) on_press=move || dialogs.share(&extras.study()) />
            </Show>
            <Button look=Look::Quiet name="keys" label=t!(keys) on_press=move || dialogs.explain_keys(rules, KeyHelp::Game) />
        </FoldableRow>
        {dialogs.view()}
    }
}
