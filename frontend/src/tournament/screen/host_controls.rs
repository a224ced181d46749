//! The host's buttons, and the question that comes before whatever cannot be undone.

use leptos::prelude::*;
use tictactoe_shared::protocol::Status;

use super::{
    buttons::PauseButton,
    manage::{Manage, PendingConfirmation},
};
use crate::{
    i18n::{Message, t},
    notice::use_notices,
    platform::focus::{after_render, move_into, use_focus},
    tournament::{
        api::TournamentRequest,
        live_tournament::{LiveTournament, use_live_tournament},
    },
    widgets::{Button, Look, Toggle},
};

#[component]
pub fn HostControls() -> impl IntoView {
    let (live, notices, focus) = (use_live_tournament(), use_notices(), use_focus());
    let (is_managing, question) = (RwSignal::new(false), RwSignal::new(None));
    // A new status closes Manage, which would cover the projector, and any question, which no longer applies.
    let status = Memo::new(move |_| live.read(|tournament| tournament.status));
    Effect::watch(move || status.get(), move |_, _, _| (is_managing.set(false), question.set(None)), false);
    Effect::new(move || {
        if question.read().is_some() { after_render(|| move_into(".question")) } else { focus.restore() }
    });
    let start = move || {
        // An arena's time would run out on an empty room.
        if live.is(|tournament| tournament.entrants.len() < 2) {
            notices.show_error(t!(error_needs_two))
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
    view! {
        <div class="controls">
            <PauseButton />
            <Toggle label=t!(manage) is_on=is_managing />
            <Show when=move || live.has_status(Status::Waiting)>
                <Button look=Look::Primary label=t!(start) on_press=start />
            </Show>
            <Show when=move || live.has_status(Status::Playing)>
                <Button label=t!(finish_now) on_press=move || question.set(Some(PendingConfirmation::Finish)) />
            </Show>
            <Show when=move || live.has_status(Status::Finished)>
                {run_again}
            </Show>
        </div>
        {move || question.get().map(|asked| move || view! { <Confirmation asked=asked.clone() question /> })}
        <Show when=move || is_managing.get()>
            <Manage question />
        </Show>
    }
}

#[component]
fn Confirmation(
    asked: PendingConfirmation,
    question: RwSignal<Option<PendingConfirmation>>,
) -> impl IntoView {
    let live = use_live_tournament();
    let (words, label) = wording(&asked);
    let agree = move || {
        execute(&asked, live);
        question.set(None);
    };
    view! {
        <div class="panel question" role="group" aria-label=words.clone()>
            <p>{words.clone()}</p>
            <Button look=Look::Quiet label=t!(cancel) on_press=move || question.set(None) />
            <Button look=Look::Primary label on_press=agree />
        </div>
    }
}

/// The question, and the button that agrees.
fn wording(question: &PendingConfirmation) -> (Message, Message) {
    match question {
        PendingConfirmation::Finish => (t!(really_finish), t!(confirm_finish)),
        PendingConfirmation::Remove(_, name) => (t!(really_remove, name = name.clone()), t!(confirm_removal)),
        PendingConfirmation::Delete => (t!(really_delete_tournament), t!(confirm_deletion)),
    }
}

fn execute(question: &PendingConfirmation, live: LiveTournament) {
    match *question {
        PendingConfirmation::Finish => live.send(TournamentRequest::Finish),
        PendingConfirmation::Remove(number, _) => live.send(TournamentRequest::Remove(number)),
        PendingConfirmation::Delete => live.delete(),
    }
}
