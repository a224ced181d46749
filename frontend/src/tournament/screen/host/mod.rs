//! The host's buttons.

mod manage;
mod other_devices;
mod question;

use leptos::prelude::*;
use tictactoe_shared::protocol::{Route, Status};

pub use self::question::Question;
use self::{manage::Manage, other_devices::OtherDevices, question::OpenQuestion};
use super::buttons::{PauseButton, ReportLink};
use crate::{
    i18n::t,
    notice::use_notices,
    tournament::{api::TournamentRequest, live_tournament::use_live_tournament},
    widgets::{Button, Link, Look, Toggle},
};

#[component]
pub fn HostControls(question: RwSignal<Option<Question>>) -> impl IntoView {
    let (live, notices, is_managing) = (use_live_tournament(), use_notices(), RwSignal::new(false));
    // A new status closes Manage, which would cover the projector.
    let status = Memo::new(move |_| live.read(|tournament| tournament.status));
    Effect::watch(move || status.get(), move |_, _, _| is_managing.set(false), false);
    let start = move || {
        // An arena's time would run out on an empty room.
        if live.is(|tournament| tournament.entrants.len() < 2) {
            notices.show_error(t!(error_needs_two))
        } else if live.is(|tournament| Question::StartWithAbsent.wording(tournament).is_some()) {
            question.set(Some(Question::StartWithAbsent))
        } else {
            live.send(TournamentRequest::Start)
        }
    };
    // The server answers with the tournament that follows this one, and makes it if there is none.
    let has_next = Memo::new(move |_| live.is(|tournament| tournament.next.is_some()));
    let run_again = move || {
        let label = if has_next.get() { t!(next_tournament) } else { t!(run_again) };
        view! { <Button look=Look::Primary label on_press=move || live.send(TournamentRequest::RunAgain) /> }
    };
    let class = untrack(|| live.read(|tournament| tournament.class.clone())).flatten();
    view! {
        <div class="controls">
            <OtherDevices />
            <PauseButton />
            {class.map(|id| view! { <Link to=Route::Class(id) class="button quiet">{t!(class)}</Link> })}
            <ReportLink />
            <Toggle label=t!(manage) is_on=is_managing />
            <Show when=move || live.has_status(Status::Waiting)>
                <Button look=Look::Primary label=t!(start) on_press=start />
            </Show>
            <Show when=move || live.has_status(Status::Playing)>
                <Button label=t!(finish_now) on_press=move || question.set(Some(Question::Finish)) />
            </Show>
            <Show when=move || live.has_status(Status::Finished)>
                {run_again}
            </Show>
        </div>
        <OpenQuestion question />
        <Show when=move || is_managing.get()>
            <Manage question />
        </Show>
    }
}

/// What the host can do about a wait for absent entrants.
#[component]
pub fn WaitButtons(question: RwSignal<Option<Question>>) -> impl IntoView {
    let live = use_live_tournament();
    view! {
        <div class="controls">
            <Button label=t!(prolong_wait) on_press=move || live.send(TournamentRequest::ProlongWait) />
            <Button label=t!(end_wait) on_press=move || question.set(Some(Question::EndWait)) />
        </div>
    }
}
