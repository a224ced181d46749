//! All that a host may do besides starting and finishing.

use leptos::prelude::*;
use tictactoe_shared::{
    Level,
    protocol::{Route, Status},
};

use super::question::Question;
use crate::{
    i18n::{self, t},
    navigation::href,
    notice::use_notices,
    platform::takes_typed_names,
    tournament::{
        api::TournamentRequest, live_tournament::use_live_tournament, screen::buttons::DownloadLink,
    },
    widgets::{Button, LevelSelect, Link, Look, NameField, Select},
};

#[component]
pub fn Manage(question: RwSignal<Option<Question>>) -> impl IntoView {
    let live = use_live_tournament();
    view! {
        <section class="panel manage" aria-label=t!(manage)>
            <Show when=move || live.is_in_time_to_join()>
                <AddComputer />
            </Show>
            <Show when=move || live.is(|tournament| !tournament.entrants.is_empty())>
                <EditEntrant question />
            </Show>
            <OwnEntry />
            <p class="links">
                <Show when=move || live.is_in_time_to_join()>
                    <EntriesButton />
                </Show>
                <a href=href(&Route::WatchTournament(live.id.get_value())) target="_blank">{t!(projector_view)}</a>
                <Link to=Route::Devices>{t!(use_another_device)}</Link>
                <Show when=move || !live.has_status(Status::Waiting)>
                    <DownloadLink />
                </Show>
                <Button look=Look::Quiet label=t!(delete_tournament) on_press=move || question.set(Some(Question::Delete)) />
            </p>
        </section>
    }
}

#[component]
fn EntriesButton() -> impl IntoView {
    let live = use_live_tournament();
    let is_closed = Memo::new(move |_| live.is(|tournament| tournament.entries_closed));
    move || {
        let label = if is_closed.get() { t!(open_entries) } else { t!(close_entries) };
        let switch = move || live.send(TournamentRequest::SetEntries { open: is_closed.get_untracked() });
        view! { <Button label on_press=switch /> }
    }
}

#[component]
fn AddComputer() -> impl IntoView {
    let (live, level) = (use_live_tournament(), RwSignal::new(Level::default()));
    view! {
        <div class="prompt">
            <LevelSelect label=t!(level) level />
            <Button label=t!(add_computer) on_press=move || live.send(TournamentRequest::EnterComputer(level.get_untracked())) />
        </div>
    }
}

#[component]
fn EditEntrant(question: RwSignal<Option<Question>>) -> impl IntoView {
    let (live, notices, chosen) = (use_live_tournament(), use_notices(), RwSignal::new(None));
    // In order of arrival, so that the list holds still while games end.
    let names = Memo::new(move |_| {
        let names = live.read(|it| {
            Vec::from_iter(it.entrants.iter().map(|entrant| (entrant.number, entrant.name.clone())))
        });
        let mut names = names.unwrap_or_default();
        names.sort_unstable_by_key(|&(number, _)| number);
        names
    });
    let list = move || {
        let nobody = (None, t!(choose_entrant).to_string());
        let options = [nobody]
            .into_iter()
            .chain(names.get().into_iter().map(|(number, name)| (Some(number), i18n::display_name(&name))));
        view! { <Select label=t!(entrant) options=options.collect() value=chosen on_change={move |number: Option<u32>| chosen.set(number)} /> }
    };
    let read_chosen = move || live.read_entrant(chosen.get()?, |entrant| (entrant.number, entrant.computer));
    let ask = move |about: fn(u32) -> Question| match untrack(read_chosen) {
        Some((number, _)) => question.set(Some(about(number))),
        None => notices.show_error(t!(error_nobody_chosen)),
    };
    view! {
        <div class="prompt">
            {list}
            <Show when=move || takes_typed_names() && live.is(|it| it.class.is_none()) && read_chosen().is_none_or(|(_, computer)| computer.is_none())>
                <Button label=t!(rename) on_press=move || ask(Question::Rename) />
            </Show>
            <Button label=t!(remove) on_press=move || ask(Question::Remove) />
        </div>
    }
}

/// Lets the host join, and leave again before the start.
#[component]
fn OwnEntry() -> impl IntoView {
    let (live, notices) = (use_live_tournament(), use_notices());
    let asks_name = live.asks_name();
    let own_name = Memo::new(move |_| live.read_own(|_, own| own.name.clone()));
    let join = move || match live.chosen_name() {
        Ok(name) => live.send(TournamentRequest::Join(name)),
        Err(cause) => notices.show_error(cause),
    };
    let leave = move |name| view! { <Button label=t!(withdraw_as, name) on_press=move || live.send(TournamentRequest::Leave) /> };
    view! {
        <Show when=move || live.takes_entrants() && own_name.read().is_none() && live.is(|it| !it.you.removed)>
            <div class="prompt">
                {asks_name.then(|| view! { <NameField /> })}
                <Button label=t!(play_too) on_press=join />
            </div>
        </Show>
        <Show when=move || live.has_status(Status::Waiting) && own_name.read().is_some()>
            <div class="prompt">{move || own_name.get().map(leave)}</div>
        </Show>
    }
}
