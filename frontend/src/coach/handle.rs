//! The coach as a screen holds it. It says nothing, and fetches nothing, until it is asked.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use super::{inputs::CoachInputs, outputs::CoachOutputs};
use crate::{
    board::Picture,
    i18n::{Message, t},
    lazy::{lazy, load},
    notice::use_notices,
    widgets::{Button, Dropdown, Icon, Toggle},
};

lazy!(in coach: fn outputs_constructor() -> fn(CoachInputs) -> CoachOutputs { CoachOutputs::new });

#[derive(Clone, Copy)]
pub struct Coach {
    inputs: CoachInputs,
    outputs: RwSignal<Option<CoachOutputs>>,
}

impl Coach {
    pub fn new(inputs: CoachInputs) -> Self {
        let (coach, notices, owner) =
            (Self { inputs, outputs: RwSignal::new(None) }, use_notices(), Owner::new());
        Effect::new(move || {
            if coach.outputs.read_untracked().is_some() || !inputs.is_any() {
                return;
            }
            let owner = owner.clone();
            spawn_local_scoped_with_cancellation(async move {
                if let Some(new_outputs) = notices.wait_for(|| true, load(outputs_constructor())).await {
                    coach.outputs.set(Some(owner.with(|| new_outputs(inputs))));
                } else {
                    inputs.turn_off();
                    notices.show_error(t!(engine_not_loaded));
                }
            });
        });
        coach
    }

    /// Fetches its code now, for a tab that may be offline by the time it is needed.
    pub async fn prefetch() {
        let _ = outputs_constructor().await;
    }

    pub fn may_review(self) -> bool {
        self.inputs.game.read().is_some()
    }

    /// Opens the review at the move with this number, or with 0 at its summary.
    pub fn review(self, number: usize) {
        self.inputs.seeks_turning_point.set(false);
        self.inputs.reviewed.set(Some(number));
    }

    pub fn review_turning_point(self) {
        self.review(0);
        self.inputs.seeks_turning_point.set(true);
    }

    /// The number of the move being reviewed.
    pub fn reviewed(self) -> Option<usize> {
        self.inputs.reviewed.get().filter(|_| self.outputs.read().is_some() && self.may_review())
    }

    pub fn is_reviewing(self) -> bool {
        self.reviewed().is_some()
    }

    pub fn is_mistake(self, number: usize) -> bool {
        self.outputs.get().is_some_and(|outputs| outputs.mistakes.read().contains(&number))
    }

    /// The board, with whatever the coach draws on it.
    pub fn picture(self) -> Picture {
        match self.outputs.get() {
            Some(outputs) => outputs.picture.get(),
            None => self.inputs.scene.with(|scene| Picture::of(&scene.position, scene.may_move())),
        }
    }

    pub fn remark(self) -> Option<Message> {
        self.outputs.get()?.remark.get()
    }

    pub fn legend(self) -> impl IntoView {
        self.show(|outputs| outputs.legend)
    }

    pub fn graph(self) -> impl IntoView {
        self.show(|outputs| outputs.graph)
    }

    pub fn review_buttons(self) -> impl IntoView {
        self.show(|outputs| outputs.review_buttons)
    }

    fn show(self, piece: fn(CoachOutputs) -> Callback<(), AnyView>) -> impl IntoView {
        move || self.outputs.get().map(|outputs| untrack(|| piece(outputs).run(())))
    }
}

/// The help that a game offers, behind one button.
#[component]
pub fn CoachMenu(coach: Coach) -> impl IntoView {
    view! { <Dropdown name="coach" icon=Icon::HINT label=t!(coach)><HelpButtons coach /></Dropdown> }
}

#[component]
pub fn HelpButtons(coach: Coach) -> impl IntoView {
    let (notices, inputs) = (use_notices(), coach.inputs);
    let ask = move || {
        let scene = inputs.scene.get_untracked();
        match scene.move_blocker() {
            Some(blocker) => notices.show_transient_error(blocker),
            None => {
                // The hint needs the notice's place.
                notices.clear();
                inputs.hinted.set(Some(scene.position));
            }
        }
    };
    view! {
        <Button label=t!(hint) on_press=ask />
        <Toggle label=t!(values) is_on=inputs.shows_values />
    }
}
