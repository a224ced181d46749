//! What the table says: the status, the last move and the remarks.

use leptos::prelude::*;

use crate::{
    coach::Coach,
    engine::use_engine,
    game::{self, Scene},
    i18n::{Message, t},
    widgets::{DynamicText, set_title},
};

/// A longer status is set in smaller type.
const LONG_STATUS_CHARACTERS: usize = 28;

/// Everything that may have something to say.
#[derive(Clone, Copy)]
pub struct StatusSources {
    pub scene: Memo<Scene>,
    pub message: Signal<Option<Message>>,
    pub coach: Coach,
}

#[component]
pub fn StatusLine(sources: StatusSources) -> impl IntoView {
    let StatusSources { scene, message, coach } = sources;
    let last_move = Memo::new(move |_| game::last_move(&scene.read()));
    let status = Memo::new(move |_| {
        // A review has the remark's place, so the message takes this one.
        Some(if coach.is_reviewing() {
            message.get().unwrap_or(t!(status_looking_back))
        } else {
            game::status(&scene.read())
        })
    });
    let is_long = move || {
        status.get().is_some_and(|status| status.to_string().chars().count() > LONG_STATUS_CHARACTERS)
    };
    Effect::new(move || set_title(Some(game::status(&scene.read()))));
    view! {
        <p class="visually-hidden" aria-live="polite" aria-atomic="true"><DynamicText message=last_move /></p>
        <p class="status" class:long=is_long role="status"><DynamicText message=status /></p>
    }
}

#[component]
pub fn Remarks(
    sources: StatusSources,
    /// What follows the remark, in its box.
    #[prop(into)]
    after_remark: ViewFn,
    children: Children,
) -> impl IntoView {
    let StatusSources { scene, message, coach } = sources;
    let engine = use_engine();
    let remark = Memo::new(move |_| {
        (engine.is_late().then(|| t!(engine_is_late)))
            .or_else(|| message.get().filter(|_| !coach.is_reviewing()))
            .or_else(|| coach.remark())
            .or_else(|| game::remark(&scene.read()))
    });
    view! {
        <div class="remarks">
            <div class="remark">
                <p aria-live="polite" aria-atomic="true"><DynamicText message=remark /></p>
                {coach.legend()}
                {after_remark.run()}
            </div>
            {children()}
        </div>
    }
}
