//! The lessons, with the one to take next standing out. Any may be opened.

use leptos::prelude::*;
use tictactoe_shared::{Preset, lessons::Lesson, protocol::Route};

use super::progress::{is_done, steps_done};
use crate::{
    board::Thumbnail,
    exercise::lesson_name,
    i18n::t,
    platform::storage,
    widgets::{Icon, Link, PageLayout, Remount, ScreenLink},
};

#[component]
pub fn LessonList() -> impl IntoView {
    let changes = storage::changes();
    let progress = Memo::new(move |_| (changes.track(), Lesson::ALL.map(steps_done)).1);
    let rows = |is_classic: bool| {
        let lessons =
            Lesson::ALL.into_iter().filter(|lesson| (lesson.game() == Preset::Classic) == is_classic);
        lessons.map(|lesson| view! { <LessonRow lesson /> }).collect_view()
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

#[component]
fn LessonRow(lesson: Lesson) -> impl IntoView {
    let (done, count) = (steps_done(lesson), lesson.steps().len());
    let is_next = Lesson::ALL.into_iter().find(|&lesson| !is_done(lesson)) == Some(lesson);
    let icon = if is_done(lesson) { Some(Icon::TICK) } else { is_next.then_some(Icon::ONWARD) };
    view! {
        <li class:done=is_done(lesson)>
            <Link to=Route::Learn(Some(lesson)) class=if is_next { "entry due" } else { "entry" }>
                {lesson.preview().map(|position| view! { <Thumbnail position /> })}
                <span class="about">
                    <b>{lesson_name(lesson)}</b>
                    <small>{t!(lesson_progress, done, count)}</small>
                </span>
                {icon.map(Icon::into_render)}
            </Link>
        </li>
    }
}
