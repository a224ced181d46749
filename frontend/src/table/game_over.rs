//! The confetti at the end of a game, and the suggestion of what to do next.

use leptos::prelude::*;
use tictactoe_shared::Mark;

use crate::{
    coach::Coach,
    game::Scene,
    i18n::{Message, t},
    widgets::{Button, Look},
};

const CONFETTI: usize = 32;

/// Something to do after a game, other than the same again.
#[derive(Clone)]
pub struct NextStep {
    pub label: Message,
    pub on_press: Callback<()>,
}

/// The winner's mark, unless it was the viewer who lost.
pub fn celebrated_mark(scene: &Scene) -> Option<Mark> {
    let winner = scene.result.as_ref()?.winner.filter(|winner| !scene.is_viewer(winner.other()))?;
    Some(scene.position.start().mark_of(winner))
}

/// The table's classes.
pub fn table_class(scene: &Scene) -> &'static str {
    match celebrated_mark(scene) {
        Some(Mark::X) => "table victory by-x",
        Some(Mark::O) => "table victory by-o",
        None if scene.result.as_ref().is_some_and(|result| result.winner.is_some()) => "table defeat",
        None if scene.is_waiting() => "table waiting",
        None => "table",
    }
}

/// Its pieces are strips, since falling marks would look like moves.
#[component]
pub fn Confetti() -> impl IntoView {
    // The stylesheet scatters them by their places, and the turns keep neighbours from falling together.
    let piece = |place: usize| {
        let (place, turn) = (place.to_string(), (place * 7 % CONFETTI).to_string());
        view! { <span style=("--place", place) style=("--turn", turn)></span> }
    };
    view! { <div class="confetti">{(0..CONFETTI).map(piece).collect_view()}</div> }
}

/// Offers the screen's own suggestion, or else what decided the game.
#[component]
pub fn NextStepButton(
    scene: Memo<Scene>,
    coach: Coach,
    suggested: Signal<Option<NextStep>>,
) -> impl IntoView {
    let to_turning_point = Callback::new(move |()| coach.review_turning_point());
    // A game that was resigned or timed out may have none.
    let is_decided = Memo::new(move |_| scene.read().position.winner().is_some() && coach.may_review());
    move || {
        let turning_point = || {
            is_decided
                .get()
                .then(|| NextStep { label: t!(next_step_turning_point), on_press: to_turning_point })
        };
        let NextStep { label, on_press } = suggested.get().or_else(turning_point)?;
        Some(move || view! { <Button look=Look::Quiet name="next-step" label=label.clone() on_press /> })
    }
}
