//! All that a host may do besides starting and finishing.

use leptos::prelude::*;
use tictactoe_shared::{
    Level, Name,
    protocol::{Route, Status},
};

use crate::{
    i18n::{self, generated_name, t},
    navigation::href,
    notice::use_notices,
    tournament::{
        api::{TournamentRequest, games_csv_url, standings_csv_url},
        live_tournament::use_live_tournament,
    },
    widgets::{Button, LevelSelect, Link, Look, NameField, Select},
};

/// What the host is asked to confirm.
#[derive(Clone)]
pub enum PendingConfirmation {
    Finish,
    Remove(u32, Name),
    Delete,
}

#[component]
pub fn Manage(question: RwSignal<Option<PendingConfirmation>>) -> impl IntoView {
    let live = use_live_tournament();
    let id = live.id.get_value();
    view! {
        <section class="panel manage" aria-label=t!(manage)>
            <Show when=move || live.takes_entrants()>
                <AddComputer />
            </Show>
            <Show when=move || live.is(|tournament| !tournament.entrants.is_empty())>
                <RemoveEntrant question />
            </Show>
            <OwnEntry />
            <p class="links">
                <a href=href(&Route::WatchTournament(id.clone())) target="_blank">{t!(projector_view)}</a>
                <Link to=Route::Devices>{t!(use_another_device)}</Link>
                <a href=standings_csv_url(&id) download>{t!(download_standings)}</a>
                <a href=games_csv_url(&id) download>{t!(download_games)}</a>
                <Button look=Look::Quiet label=t!(delete_tournament) on_press=move || question.set(Some(PendingConfirmation::Delete)) />
            </p>
        </section>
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
fn RemoveEntrant(question: RwSignal<Option<PendingConfirmation>>) -> impl IntoView {
    let (live, notices, chosen) = (use_live_tournament(), use_notices(), RwSignal::new(None));
    // In order of arrival, so that the list holds still while games end.
    let names = Memo::new(move |_| {
        let names = live.read(|it| {
            Vec::from_iter(it.entrants.iter().map(|entrant| (entrant.number, generated_name(&entrant.name))))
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
    let ask = move || match names
        .get_untracked()
        .into_iter()
        .find(|&(number, _)| Some(number) == chosen.get_untracked())
    {
        Some((number, name)) => question.set(Some(PendingConfirmation::Remove(number, name))),
        None => notices.show_error(t!(error_nobody_chosen)),
    };
    view! { <div class="prompt">{list} <Button label=t!(remove) on_press=ask /></div> }
}

/// Lets the host join, and leave again before the start.
#[component]
fn OwnEntry() -> impl IntoView {
    let (live, notices) = (use_live_tournament(), use_notices());
    let asks_name = live.asks_name();
    let own_name = Memo::new(move |_| live.read_own(|_, own| generated_name(&own.name)));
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
