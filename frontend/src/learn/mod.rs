//! Learn: the list of lessons, and one lesson's steps.

mod lesson;
mod list;
mod step;

use leptos::prelude::*;
use tictactoe_shared::lessons::Lesson;

use self::{lesson::LessonScreen, list::LessonList};
use crate::progress::request_sync;

#[component]
pub fn Learn(#[prop(optional_no_strip)] lesson: Option<Lesson>) -> impl IntoView {
    request_sync();
    match lesson {
        Some(lesson) => view! { <LessonScreen lesson /> }.into_any(),
        None => view! { <LessonList /> }.into_any(),
    }
}
