//! What an entrant sees between games: who they are, their place, and what they are waiting for.

use leptos::prelude::*;
use tictactoe_shared::protocol::Status;

use super::{
    buttons::{NextTournamentButton, PauseButton, ReportLink},
    forfeit_wait::ForfeitWait,
    games::Games,
    leaders::Leaders,
    podium::Podium,
};
use crate::{
    i18n::{Message, t},
    tournament::{
        live_tournament::use_live_tournament,
        wording::{entrant_status, terms},
    },
    widgets::{Button, DynamicText, PageLayout},
};

/// Few, so that the standings stay in view.
const LATEST_GAMES: u32 = 2;

#[component]
pub fn EntrantScreen() -> impl IntoView {
    let live = use_live_tournament();
    let is_waiting = move || live.has_status(Status::Waiting);
    let number = live.read_own(|_, own| own.number);
    let name = Memo::new(move |_| live.read_own(|_, own| t!(verbatim, text = own.name.clone())));
    let status = Memo::new(move |_| {
        if live.error.read().is_some() { Some(t!(reconnecting)) } else { live.read_own(entrant_status) }
    });
    let facts =
        Memo::new(move |_| if is_waiting() { live.entrant_count() } else { live.place_and_remaining() });
    view! {
        <PageLayout title=live.title() tools=ReportLink>
            <section class="panel entrant-card">
                <h2><small>{t!(you_are)}</small> " " <DynamicText message=name /></h2>
                <p class="entrant-status" role="status"><DynamicText message=status /></p>
                <p><DynamicText message=facts /></p>
                <PauseButton />
                <NextTournamentButton />
                <Show when=is_waiting>
                    <Button label=t!(leave) on_press=move || live.withdraw() />
                </Show>
            </section>
            <ForfeitWait />
            <Show when=move || live.has_status(Status::Finished)>
                <Podium />
            </Show>
            <Show when=move || !is_waiting()>
                {number.map(|entrant| view! { <Games entrant title=t!(your_games) first_page=LATEST_GAMES /> })}
                <Leaders with_own_row=true />
            </Show>
            <p class="aside">{live.read(terms).map(Message::view)}</p>
        </PageLayout>
    }
}
