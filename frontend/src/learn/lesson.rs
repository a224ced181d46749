//! One lesson, a step at a time.

use leptos::prelude::*;
use tictactoe_shared::{
    lessons::{Goal, Lesson},
    protocol::Route,
};

use super::progress;
use crate::{
    exercise::{
        ExerciseAttempt, ExerciseEvent, ExerciseOptions, ExerciseScreen, ExerciseView, HelpLevel,
        lesson_name, step_task,
    },
    i18n::t,
    navigation::use_navigator,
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
            <Remount on=move || index.track()><LessonStep lesson index solved /></Remount>
        </ExerciseScreen>
    }
}

#[component]
fn LessonStep(
    lesson: Lesson,
    index: RwSignal<usize>,
    /// How many steps are solved, on this way through the lesson.
    solved: RwSignal<usize>,
) -> impl IntoView {
    let (navigator, place) = (use_navigator(), index.get_untracked());
    let (step, exercise) = (*lesson.steps().get(place)?, lesson.exercise(place)?);
    // The games against Best are the test, and count only when they are played unaided.
    let (is_test, has_failed_test) = (exercise.goal == Goal::HoldDraw, RwSignal::new(false));
    let on_event = Callback::new(move |event| match event {
        ExerciseEvent::Miss | ExerciseEvent::Hint => has_failed_test.set(is_test),
        ExerciseEvent::Solved if has_failed_test.get_untracked() => {}
        ExerciseEvent::Solved => {
            solved.set(place + 1);
            progress::key(lesson).raise_count_to(place + 1);
        }
    });
    let help = match place {
        _ if is_test => HelpLevel::Nothing,
        0 => HelpLevel::LinesAndSquare,
        _ => HelpLevel::Lines,
    };
    let attempt = ExerciseAttempt::new(
        exercise,
        ExerciseOptions { help, help_after_miss: HelpLevel::LinesAndSquare, on_event },
    );

    let is_last = place + 1 == lesson.steps().len();
    let praise = Signal::derive(move || match (is_last, is_test) {
        _ if has_failed_test.get() => t!(lesson_draw_with_help),
        (true, true) => t!(lesson_path_done),
        (true, false) => t!(lesson_done),
        (false, _) => t!(exercise_right),
    });
    let way_on = move || {
        let (icon, label, go_on): (_, _, Callback<()>) = match lesson.next() {
            _ if has_failed_test.get_untracked() => {
                (Icon::AGAIN, t!(play_again), (move || index.set(place)).into())
            }
            _ if !is_last => (Icon::ONWARD, t!(next), (move || index.set(place + 1)).into()),
            Some(next) => {
                (Icon::ONWARD, t!(next_lesson), (move || navigator.open(Route::Learn(Some(next)))).into())
            }
            None => (Icon::PUZZLE, t!(daily_puzzle), (move || navigator.open(Route::DailyPuzzle)).into()),
        };
        view! { <Button look=Look::Primary icon label on_press=go_on /> }
    };
    Some(
        view! { <ExerciseView attempt task=step_task(step) praise storage_key=progress::key(lesson)>{way_on()}</ExerciseView> },
    )
}
