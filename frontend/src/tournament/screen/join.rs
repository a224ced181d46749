//! What someone sees who has opened a tournament and is not in it. With no name to ask for, they are simply let in.

use leptos::prelude::*;
use tictactoe_shared::{
    Name,
    protocol::{ErrorCode, Route, Status, tournament::Format},
};
use web_sys::SubmitEvent;

use crate::{
    i18n::{Message, t},
    notice::use_notices,
    platform::focus::{after_render, move_into},
    tournament::{
        api::TournamentRequest,
        live_tournament::use_live_tournament,
        wording::{error_message, terms},
    },
    widgets::{DynamicText, Icon, Link, Look, NameField, PageLayout},
};

#[component]
pub fn JoinScreen() -> impl IntoView {
    let (live, notices) = (use_live_tournament(), use_notices());
    let watch = move || Route::WatchTournament(live.id.get_value());
    let asks_name = live.asks_name();
    let is_removed = Memo::new(move |_| live.is(|tournament| tournament.you.removed));
    let join = Action::new_local(move |name: &Option<Name>| {
        live.send_and_wait(TournamentRequest::Join(name.clone()))
    });
    let (is_joining, answer) = (join.pending(), join.value());
    if !asks_name && live.takes_entrants() && !is_removed.get() && live.has_never_joined() {
        join.dispatch_local(None);
    }
    Effect::new(move || {
        if !live.is_in_time_to_join() && !is_removed.get() && !is_joining.get() {
            let is_under_way = live.is(|it| it.status == Status::Playing && it.format == Format::RoundRobin);
            live.navigator.replace(watch());
            if is_under_way {
                notices.show_info(t!(round_robin_has_started));
            }
        }
    });
    if asks_name {
        after_render(|| move_into(".join-form"));
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match live.chosen_name() {
            _ if is_joining.get() => {}
            Ok(name) => _ = join.dispatch_local(name),
            Err(cause) => notices.show_error(cause),
        }
    };
    let problem = Memo::new(move |_| {
        if is_removed.get() {
            Some(t!(you_were_removed))
        } else if live.is(|tournament| tournament.entries_closed) {
            Some(t!(entries_are_closed))
        } else {
            answer.get()?.err().filter(|error| !error.is(ErrorCode::EntriesClosed)).map(error_message)
        }
    });
    view! {
        <PageLayout title=live.title()>
            <p class="lead">{live.read(terms).map(Message::view)}</p>
            <p class="problem" aria-live="assertive"><DynamicText message=problem /></p>
            <Show when=move || live.takes_entrants() && !is_removed.get() && (asks_name || !is_joining.get())>
                <form class="panel join-form" on:submit=submit>
                    {asks_name.then(|| view! { <NameField /> })}
                    <button class=Look::Primary.class() data-start>{Icon::ONWARD}{t!(join)}</button>
                </form>
            </Show>
            <p class="aside"><Link to=watch()>{t!(just_watch)}</Link></p>
        </PageLayout>
    }
}
