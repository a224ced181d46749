//! What a pupil's class wants of them: its tournament on every screen, and the lesson that is set on Home.

use leptos::prelude::*;
use tictactoe_shared::{
    lessons::Lesson,
    protocol::{LessonState, Route, class::Class},
};

use crate::{
    exercise::lesson_name,
    i18n::t,
    navigation::use_navigator,
    platform::storage::{self, OWN_TOURNAMENT},
    progress,
    widgets::{Icon, Link},
};

#[component]
pub fn ClassRows(class: RwSignal<Option<Class>>) -> impl IntoView {
    let (navigator, changes) = (use_navigator(), storage::changes());
    let route = Memo::new(move |_| (navigator.track(), navigator.route()).1);
    // An entrant who is elsewhere has the usual banner that leads back.
    let tournament = Memo::new(move |_| {
        let (id, route) = (class.read().as_ref()?.tournament.clone()?, route.get());
        let is_open = route.as_ref().and_then(Route::tournament) == Some(&id);
        changes.track();
        Some(id).filter(|id| !is_open && OWN_TOURNAMENT.get().as_ref() != Some(id))
    });
    let lesson = Memo::new(move |_| {
        route.get().filter(|route| matches!(route, Route::Home | Route::NewGame))?;
        let lesson = Lesson::with_id(class.read().as_ref()?.lesson.as_ref()?)?;
        changes.track();
        Some((lesson, progress::load().state_of(lesson) == Some(LessonState::Alone)))
    });
    let tournament_row = move |id: String| {
        move || {
            let to = Route::Tournament(id.clone());
            view! { <div class="urgent"><Link to>{Icon::STAR}{t!(class_tournament_invitation)}{Icon::ONWARD}</Link></div> }
        }
    };
    let lesson_row = move |(lesson, is_done): (Lesson, bool)| {
        move || {
            let (icon, text) = match is_done {
                true => (Icon::TICK, t!(set_lesson_done, lesson = lesson_name(lesson))),
                false => (Icon::LEARN, t!(set_lesson_invitation, lesson = lesson_name(lesson))),
            };
            view! { <div class:urgent=!is_done><Link to=Route::Learn(Some(lesson))>{icon}{text}{Icon::ONWARD}</Link></div> }
        }
    };
    view! {
        <aside class="banner from-class" aria-label=t!(from_your_class) aria-live="polite">
            {move || tournament.get().map(tournament_row)}
            {move || lesson.get().map(lesson_row)}
        </aside>
    }
}
