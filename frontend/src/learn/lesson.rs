//! One lesson, a step at a time.

use leptos::prelude::*;
use tictactoe_shared::{lessons::Lesson, protocol::Route};

use super::{
    progress,
    step::{AfterStep, CurrentStep},
};
use crate::{
    exercise::{
        ExerciseAttempt, ExerciseOptions, ExerciseScreen, ExerciseView, HelpLevel, lesson_name, step_task,
    },
    i18n::t,
    navigation::use_navigator,
    progress::request_sync,
    widgets::{Button, Icon, Look, Remount},
};

#[component]
pub fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let (navigator, count) = (use_navigator(), lesson.steps().len());
    // A lesson that is done begins again.
    let index = RwSignal::new(progress::steps_done(lesson) % count);
    let solved = RwSignal::new(index.get_untracked());
    let dot = move |place: usize| {
        view! { <span class:done={move || place < solved.get()} class:current=move || place == index.get()></span> }
    };
    let to_list = move || {
        view! { <Button look=Look::Quiet icon=Icon::LEARN label=t!(lessons) on_press=move || navigator.open(Route::Learn(None)) /> }
    };
    view! {
        <ExerciseScreen title=lesson_name(lesson) tools=to_list>
            <div class="facts steps" role="img" aria-label=move || t!(lesson_step, number = index.get() + 1, count).to_string()>
                {(0..count).map(dot).collect_view()}
            </div>
            <Remount on=move || index.track()><StepView lesson index solved /></Remount>
        </ExerciseScreen>
    }
}

#[component]
fn StepView(
    lesson: Lesson,
    index: RwSignal<usize>,
    /// How many steps are solved, on this way through the lesson.
    solved: RwSignal<usize>,
) -> impl IntoView {
    let (navigator, current) = (use_navigator(), index.get_untracked());
    let (task, exercise) = (step_task(*lesson.steps().get(current)?), lesson.exercise(current)?);
    let step = RwSignal::new(CurrentStep::new(lesson, current, &exercise));
    let on_event = Callback::new(move |event| {
        if step.write().record(event) {
            solved.set(current + 1);
            progress::key(lesson).raise_count_to(current + 1);
            request_sync();
        }
    });
    let help = step.get_untracked().help();
    let options = ExerciseOptions { help, help_after_miss: HelpLevel::LinesAndSquare, on_event };
    let attempt = ExerciseAttempt::new(exercise, options);

    let praise = Signal::derive(move || step.get().praise());
    let go_on = move || match step.get_untracked().next() {
        AfterStep::Repeat => index.set(current),
        AfterStep::NextStep => index.set(current + 1),
        AfterStep::NextLesson(next) => navigator.open(Route::Learn(Some(next))),
        AfterStep::DailyPuzzle => navigator.open(Route::DailyPuzzle),
    };
    let next_button = move || {
        let (icon, label) = match step.get_untracked().next() {
            AfterStep::Repeat => (Icon::AGAIN, t!(play_again)),
            AfterStep::NextStep => (Icon::ONWARD, t!(next)),
            AfterStep::NextLesson(_) => (Icon::ONWARD, t!(next_lesson)),
            AfterStep::DailyPuzzle => (Icon::PUZZLE, t!(daily_puzzle)),
        };
        view! { <Button look=Look::Primary icon label on_press=go_on /> }
    };
    Some(
        view! { <ExerciseView attempt task praise storage_key=progress::key(lesson)>{next_button()}</ExerciseView> },
    )
}
