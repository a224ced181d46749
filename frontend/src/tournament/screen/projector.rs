//! The tournament as a room sees it on a projector, with its controls if the viewer is the host.

use leptos::prelude::*;
use tictactoe_shared::protocol::Status;

use super::{
    buttons::{NextTournamentButton, ReportLink},
    entrant_name::entrant_name,
    forfeit_wait::ForfeitWait,
    host::{HostControls, Question, WaitButtons},
    leaders::Leaders,
    live_boards::LiveBoards,
    podium::Podium,
};
use crate::{
    i18n::{self, Argument, Message, t},
    platform::focus::use_focus,
    tournament::{
        api::qr_code_url,
        live_tournament::use_live_tournament,
        wording::{absence, terms},
    },
    widgets::{DynamicText, LanguageChoice, LoopbackCaution, MenuButton, Remount, set_title},
};

/// The newest entrants are shown, so that each sees their own name appear.
const MAX_NAMES: usize = 60;
const MAX_IN_LARGE_TYPE: usize = 12;

#[component]
pub fn ProjectorScreen() -> impl IntoView {
    let (live, focus, question) = (use_live_tournament(), use_focus(), RwSignal::new(None));
    let title = live.title();
    set_title(Some(title.clone()));
    let status = Memo::new(move |_| live.read(|tournament| tournament.status));
    Effect::new(move || {
        status.track();
        focus.restore();
    });
    let scene = move || match status.get_untracked() {
        Some(Status::Playing) => view! { <UnderWay question /> }.into_any(),
        Some(Status::Finished) => view! { <FinalResults /> }.into_any(),
        _ => view! { <WaitingRoom /> }.into_any(),
    };
    let problem = Memo::new(move |_| live.error.read().as_ref().map(|_| t!(reconnecting)));
    view! {
        <main class="projector">
            <div class="bar">
                <MenuButton />
                <h1 tabindex="-1" data-home>{title}</h1>
                <LanguageChoice />
                <p class="problem" role="status"><DynamicText message=problem /></p>
                {if live.is_watching { view! { <WatcherControls /> }.into_any() } else { view! { <HostControls question /> }.into_any() }}
            </div>
            <Remount on=move || _ = status.get()>{scene()}</Remount>
        </main>
    }
}

/// Nothing here leads to the host's or an entrant's screen.
#[component]
fn WatcherControls() -> impl IntoView {
    view! { <div class="controls"><ReportLink /><NextTournamentButton /></div> }
}

#[component]
fn WaitingRoom() -> impl IntoView {
    let live = use_live_tournament();
    let count = Memo::new(move |_| live.entrant_count());
    let newest_entrants = move || {
        let entrants = live.read(|it| it.entrants[it.entrants.len().saturating_sub(MAX_NAMES)..].to_vec());
        entrants.unwrap_or_default()
    };
    view! {
        <div class="waiting-room">
            <JoinInstructions />
            <section class="arrivals" class:crowded=move || live.is(|it| it.entrants.len() > MAX_IN_LARGE_TYPE)>
                <h2 aria-live="polite"><DynamicText message=count /></h2>
                <p class="lead">{live.read(terms).map(Message::view)}</p>
                <ul>
                    <For each=newest_entrants key=|entrant| (entrant.number, entrant.name.to_string(), absence(entrant.state).is_some()) let(entrant)>
                        <li class:absent=absence(entrant.state).is_some()>
                            {entrant_name(&entrant)}
                            {absence(entrant.state).map(|word| view! { <small>{word}</small> })}
                        </li>
                    </For>
                </ul>
                {live.read(|tournament| tournament.url.clone()).map(|url| view! { <LoopbackCaution url /> })}
            </section>
        </div>
    }
}

#[component]
fn JoinInstructions() -> impl IntoView {
    let live = use_live_tournament();
    let (id, url) = (live.id.get_value(), live.read(|tournament| tournament.url.clone()).unwrap_or_default());
    let home = url.rsplit_once("/t/").map_or("", |(home, _)| home);
    let address = Argument::Code(home.split_once("://").map_or(home, |(_, address)| address).to_owned());
    view! {
        <section class="join-instructions">
            <Show when=move || live.takes_entrants() fallback=|| view! { <p class="closed">{t!(entries_are_closed)}</p> }>
                <p>{t!(way_in, address = address.clone())} " " <b class="code" translate="no">{i18n::grouped_code(&id)}</b></p>
                <img src=qr_code_url(&id) alt=t!(invite_qr_code) width="132" height="132" />
            </Show>
        </section>
    }
}

#[component]
fn UnderWay(question: RwSignal<Option<Question>>) -> impl IntoView {
    let live = use_live_tournament();
    let remaining = Memo::new(move |_| live.remaining());
    view! {
        <div class="under-way">
            <div class="projector-header">
                <p class="remainder" role="timer"><DynamicText message=remaining /></p>
                <Show when=move || live.is_in_time_to_join()>
                    <JoinInstructions />
                </Show>
            </div>
            <ForfeitWait buttons=move || (!live.is_watching).then(|| view! { <WaitButtons question /> }) />
            <Leaders />
            <LiveBoards />
        </div>
    }
}

#[component]
fn FinalResults() -> impl IntoView {
    let live = use_live_tournament();
    view! {
        <div class="final-results">
            <Podium />
            <Show when=move || live.is(|it| it.entrants.iter().any(|entrant| entrant.points > 0))>
                <Leaders />
            </Show>
        </div>
    }
}
