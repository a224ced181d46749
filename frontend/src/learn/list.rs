//! The lessons, with the one to take next standing out. Any may be opened.

use leptos::prelude::*;
use tictactoe_shared::{
    Preset,
    lessons::Lesson,
    protocol::{LessonState, Progress, Route},
};

use crate::{
    board::Thumbnail,
    exercise::lesson_name,
    i18n::t,
    platform::storage,
    progress,
    widgets::{Icon, Link, PageLayout, Remount, ScreenLink},
};

#[component]
pub fn LessonList() -> impl IntoView {
    let changes = storage::changes();
    let progress = Memo::new(move |_| (changes.track(), progress::load()).1);
    let rows = move |is_classic: bool| {
        let lessons =
            Lesson::ALL.into_iter().filter(|lesson| (lesson.game() == Preset::Classic) == is_classic);
        lessons.map(|lesson| lesson_row(lesson, &progress.read_untracked())).collect_view()
    };
    view! {
        <PageLayout title=t!(learn)>
            <p class="lead">{t!(learn_lead)}</p>
            <Remount on=move || _ = progress.get()>
                <ol class="list lessons">{rows(true)}</ol>
                <h2>{t!(learn_other_games)}</h2>
                <ul class="list lessons">{rows(false)}</ul>
            </Remount>
            <ScreenLink to=Route::Analysis label=t!(analyse) about=t!(analysis_lead) />
        </PageLayout>
    }
}

fn lesson_row(lesson: Lesson, progress: &Progress) -> impl IntoView + use<> {
    let (done, count, state) = (progress.steps_done(lesson), lesson.steps().len(), progress.state_of(lesson));
    let is_next = Lesson::ALL.into_iter().find(|&lesson| progress.steps_done(lesson) < lesson.steps().len())
        == Some(lesson);
    let (icon, detail) = match state {
        Some(LessonState::Alone) => (Some(Icon::TICK), t!(lesson_progress, done, count)),
        Some(LessonState::Helped) => (Some(Icon::HINT), t!(lesson_done_with_help)),
        _ => (is_next.then_some(Icon::ONWARD), t!(lesson_progress, done, count)),
    };
    view! {
        <li class:done=state == Some(LessonState::Alone)>
            <Link to=Route::Learn(Some(lesson)) class=if is_next { "entry due" } else { "entry" }>
                {lesson.preview().map(|position| view! { <Thumbnail position /> })}
                <span class="about">
                    <b>{lesson_name(lesson)}</b>
                    <small>{detail}</small>
                </span>
                {icon.map(Icon::into_render)}
            </Link>
        </li>
    }
}
