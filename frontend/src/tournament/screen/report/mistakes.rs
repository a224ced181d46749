//! How often each kind of mistake was made, and which lessons teach how to avoid it.

use std::cmp::Reverse;

use leptos::prelude::*;
use tictactoe_shared::{
    lessons::Lesson,
    mistakes::{MistakeCounts, MistakeKind},
    protocol::Route,
};

use crate::{
    exercise::lesson_name,
    i18n::{self, t},
    tournament::live_tournament::use_live_tournament,
    widgets::{Icon, Link},
};

/// It shows only where mistakes are counted.
#[component]
pub fn Mistakes(counts: Memo<MistakeCounts>) -> impl IntoView {
    let live = use_live_tournament();
    let rules = live.read(|tournament| tournament.rules).unwrap_or_default();
    let link = |&lesson: &Lesson| {
        view! { <Link to=Route::Learn(Some(lesson))>{Icon::LEARN}{t!(lesson_link, lesson = lesson_name(lesson))}</Link> }
    };
    let commonest_first = move || {
        let mut kinds = MistakeKind::possible_under(rules).to_vec();
        kinds.sort_by_key(|&kind| Reverse(counts.get().of(kind)));
        kinds
    };
    let item = move |kind: MistakeKind| {
        view! {
            <li class="panel">
                <b prop:textContent=move || counts.get().of(kind).to_string()></b>
                <h3>{i18n::mistake_name(kind)}</h3>
                {kind.lessons(rules).iter().map(link).collect_view()}
            </li>
        }
    };
    view! {
        <Show when=move || live.is(|it| it.entrants.iter().any(|entrant| entrant.mistakes.is_some()))>
            <section class="mistake-kinds">
                <h2>{t!(column_mistakes)}</h2>
                <ul><For each=commonest_first key=|&kind| kind as u8 children=item /></ul>
            </section>
        </Show>
    }
}
