//! The coach as a screen holds it. It says nothing, and fetches nothing, until it is asked.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use super::{adviser::Adviser, wishes::Wishes};
use crate::{
    board::Picture,
    notice::use_notices,
    on_demand::{load, on_demand},
    text::{Message, t},
    widgets::{Button, Icon, Look, Toggle},
};

on_demand!(in coach: hire() -> fn(Wishes) -> Adviser => Adviser::new);

#[derive(Clone, Copy)]
pub struct Coach {
    wishes: Wishes,
    adviser: RwSignal<Option<Adviser>>,
}

impl Coach {
    pub fn new(wishes: Wishes) -> Self {
        let (coach, notices, owner) =
            (Self { wishes, adviser: RwSignal::new(None) }, use_notices(), Owner::new());
        Effect::new(move || {
            if coach.adviser.read_untracked().is_some() || !wishes.is_any() {
                return;
            }
            let owner = owner.clone();
            spawn_local_scoped_with_cancellation(async move {
                if let Some(hire) = notices.wait_for(|| true, load(hire())).await {
                    coach.adviser.set(Some(owner.with(|| hire(wishes))));
                } else {
                    wishes.withdraw();
                    notices.refuse(t!(engine_not_loaded));
                }
            });
        });
        coach
    }

    /// Fetches its code now, for a tab that may be offline by the time it is needed.
    pub async fn fetch() {
        let _ = hire().await;
    }

    pub fn may_review(self) -> bool {
        self.wishes.game.read().is_some()
    }

    /// Opens the review at the move with this number, or with 0 at its summary.
    pub fn review(self, number: usize) {
        self.wishes.seeks_turning_point.set(false);
        self.wishes.reviewed.set(Some(number));
    }

    pub fn review_turning_point(self) {
        self.review(0);
        self.wishes.seeks_turning_point.set(true);
    }

    /// The number of the move being reviewed.
    pub fn reviewed(self) -> Option<usize> {
        self.wishes.reviewed.get().filter(|_| self.adviser.read().is_some() && self.may_review())
    }

    pub fn is_reviewing(self) -> bool {
        self.reviewed().is_some()
    }

    pub fn is_mistake(self, number: usize) -> bool {
        self.adviser.get().is_some_and(|adviser| adviser.mistakes.read().contains(&number))
    }

    /// The board, with whatever the coach draws on it.
    pub fn picture(self) -> Picture {
        match self.adviser.get() {
            Some(adviser) => adviser.picture.get(),
            None => self.wishes.scene.with(|scene| Picture::of(&scene.position, scene.may_move())),
        }
    }

    pub fn remark(self) -> Option<Message> {
        self.adviser.get()?.remark.get()
    }

    pub fn legend(self) -> impl IntoView {
        self.show(|adviser| adviser.legend)
    }

    pub fn graph(self) -> impl IntoView {
        self.show(|adviser| adviser.graph)
    }

    pub fn review_buttons(self) -> impl IntoView {
        self.show(|adviser| adviser.review_buttons)
    }

    fn show(self, piece: fn(Adviser) -> Callback<(), AnyView>) -> impl IntoView {
        move || self.adviser.get().map(|adviser| untrack(|| piece(adviser).run(())))
    }
}

#[component]
pub fn HelpButtons(coach: Coach) -> impl IntoView {
    let (notices, wishes) = (use_notices(), coach.wishes);
    let ask = move || {
        let scene = wishes.scene.get_untracked();
        match scene.obstacle() {
            Some(obstacle) => notices.refuse_for_now(obstacle),
            None => {
                // The hint needs the notice's place.
                notices.clear();
                wishes.hinted.set(Some(scene.position));
            }
        }
    };
    view! {
        <Button look=Look::Plain icon=Icon::HINT label=t!(hint) on_press=ask />
        <Toggle label=t!(values) is_on=wishes.shows_values />
    }
}
