//! What a lesson's step and a puzzle share: one exercise on the board, laid out as a game's table is.

mod attempt;
mod headline;
mod state;
mod view;
mod wording;

use leptos::prelude::*;

use self::headline::{HeadlineView, provide_headline};
pub use self::{
    attempt::{ExerciseAttempt, ExerciseEvent, ExerciseOptions},
    state::{AttemptPhase, HelpLevel},
    view::ExerciseView,
    wording::{difficulty_name, lesson_name, puzzle_task, step_task},
};
use crate::{
    i18n::Message,
    widgets::{LanguageChoice, MenuButton, set_title},
};

/// The screen around an [`ExerciseView`].
#[component]
pub fn ExerciseScreen(
    title: Message,
    /// What stands at the end of the bar.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    provide_headline();
    set_title(Some(title.clone()));
    view! {
        <main class="table exercise">
            <div class="bar">
                <MenuButton />
                <h1>{title}</h1>
                {tools.run()}
                <LanguageChoice />
            </div>
            <HeadlineView />
            {children()}
        </main>
    }
}
