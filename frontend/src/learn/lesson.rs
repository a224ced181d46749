//! One lesson, a step at a time.

use leptos::prelude::*;
use tictactoe_shared::{Position, lessons::Lesson, protocol::Route};

use super::step::{AfterStep, CurrentStep, first_step};
use crate::{
    exercise::{
        ExerciseAttempt, ExerciseEvent, ExerciseOptions, ExerciseScreen, ExerciseView, HelpLevel,
        lesson_name, step_task,
    },
    i18n::t,
    navigation::use_navigator,
    platform::{
        self,
        storage::{self, LESSONS},
    },
    progress,
    widgets::{Button, Icon, Look, Remount},
};

#[component]
pub fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let (navigator, count) = (use_navigator(), lesson.steps().len());
    let (index, helped_at) = (RwSignal::new(first_step(lesson, &progress::load())), StoredValue::new(None));
    let solved = RwSignal::new(index.get_untracked());
    let changes = storage::changes();
    let progress = Memo::new(move |_| (changes.track(), progress::load()).1);
    let dot = move |place: usize| {
        let is_helped = move || progress.read().needs_practice(lesson, place);
        view! { <span class:done={move || place < solved.get()} class:helped=is_helped class:current=move || place == index.get()></span> }
    };
    let to_list = move || {
        view! { <Button look=Look::Quiet icon=Icon::LEARN label=t!(lessons) on_press=move || navigator.open(Route::Learn(None)) /> }
    };
    view! {
        <ExerciseScreen title=lesson_name(lesson) tools=to_list>
            <div class="facts steps" role="img" aria-label=move || t!(lesson_step, number = index.get() + 1, count).to_string()>
                {(0..count).map(dot).collect_view()}
            </div>
            <Remount on=move || index.track()><StepView lesson index solved helped_at /></Remount>
        </ExerciseScreen>
    }
}

#[component]
fn StepView(
    lesson: Lesson,
    index: RwSignal<usize>,
    /// How many steps are solved, on this way through the lesson.
    solved: RwSignal<usize>,
    /// The position at which the learner has just needed help, if this step is now to be practised.
    helped_at: StoredValue<Option<Position>>,
) -> impl IntoView {
    let (navigator, current) = (use_navigator(), index.get_untracked());
    let (task, original) = (step_task(*lesson.steps().get(current)?), lesson.exercise(current)?);
    let last = helped_at.write_value().take();
    let is_practice = last.is_some() || progress::load().needs_practice(lesson, current);
    let exercise = match is_practice {
        true => lesson.variation(current, &last.unwrap_or(original.position), &mut platform::rng())?,
        false => original,
    };
    let step = RwSignal::new(CurrentStep::new(lesson, current, &exercise, is_practice));
    let on_event = Callback::new(move |event| {
        let gained = step.write().record(event, &progress::load());
        progress::merge(&gained);
        progress::request_sync();
        if event == ExerciseEvent::Solved {
            solved.set(current + 1);
        }
    });
    let (help, position) = (step.get_untracked().help(), StoredValue::new(exercise.position.clone()));
    let options = ExerciseOptions { help, help_after_miss: HelpLevel::LinesAndSquare, on_event };
    let attempt = ExerciseAttempt::new(exercise, options);

    let praise = Signal::derive(move || step.get().praise());
    let practise = move || {
        helped_at.set_value(Some(position.get_value()));
        index.set(current);
    };
    let go_on = move || match step.get_untracked().next() {
        AfterStep::NextStep => index.set(current + 1),
        AfterStep::NextLesson(next) => navigator.open(Route::Learn(Some(next))),
        AfterStep::DailyPuzzle => navigator.open(Route::DailyPuzzle),
    };
    let buttons = move || {
        let (icon, label) = match step.get_untracked().next() {
            AfterStep::NextStep => (Icon::ONWARD, t!(next)),
            AfterStep::NextLesson(_) => (Icon::ONWARD, t!(next_lesson)),
            AfterStep::DailyPuzzle => (Icon::PUZZLE, t!(daily_puzzle)),
        };
        if step.get_untracked().is_solved_alone() {
            return view! { <Button look=Look::Primary icon label on_press=go_on /> }.into_any();
        }
        // Going on stays possible, so that no child is stuck at one step.
        view! {
            <Button look=Look::Quiet label on_press=go_on />
            <Button look=Look::Primary icon=Icon::AGAIN label=t!(lesson_try_another) on_press=practise />
        }
        .into_any()
    };
    Some(
        view! { <ExerciseView attempt task praise storage_key=LESSONS.item(lesson.id())>{buttons()}</ExerciseView> },
    )
}
