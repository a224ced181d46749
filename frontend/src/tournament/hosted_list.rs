//! The list of the tournaments that this guest hosts.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Route, Status, tournament::TournamentSummary};

use super::{api, wording::title};
use crate::{
    i18n::{self, Argument, t},
    platform::locale::local_time,
    widgets::{Link, ListFooter, Pager},
};

#[component]
pub fn HostedList() -> impl IntoView {
    let hosted = RwSignal::new(Vec::<TournamentSummary>::new());
    let pager = Pager::start(move |cursor| async move {
        let page = api::hosted(cursor.as_deref()).await?;
        hosted.try_update(|hosted| hosted.extend(page.tournaments));
        Ok(page.next)
    });
    view! {
        <section class="my-games">
            <Show when=move || !hosted.read().is_empty()>
                <h2>{t!(my_tournaments)}</h2>
                <ul class="list">
                    <For each=move || hosted.get() key=|summary| summary.id.clone() let(summary)>
                        <li><TournamentLink summary /></li>
                    </For>
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}

#[component]
pub fn TournamentLink(summary: TournamentSummary) -> impl IntoView {
    let TournamentSummary { id, name, status, entrant_count, created_at } = summary;
    let (state, class) = match status {
        Status::Waiting => (t!(tournament_not_started), "entry"),
        Status::Playing => (t!(tournament_under_way), "entry due"),
        Status::Finished => (t!(tournament_finished), "entry"),
    };
    let detail =
        t!(two_facts, first = Argument::Name(i18n::grouped_code(&id)), second = local_time(&created_at));
    view! {
        <Link to=Route::Tournament(id) class>
            <span class="about">
                <b>{title(name)}</b>
                <span class="state">{t!(two_facts, first = state, second = t!(entrant_count, count = entrant_count))}</span>
                <small>{detail}</small>
            </span>
        </Link>
    }
}
