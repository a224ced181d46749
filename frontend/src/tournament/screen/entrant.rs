//! What an entrant sees between games: who they are, their place, and what they are waiting for.

use leptos::prelude::*;
use tictactoe_shared::protocol::Status;

use super::{
    buttons::{NextTournamentButton, PauseButton},
    games::OwnGames,
    podium::Podium,
    standings::Standings,
};
use crate::{
    i18n::{Message, generated_name, t},
    tournament::{
        live_tournament::use_live_tournament,
        wording::{entrant_status, terms},
    },
    widgets::{Button, DynamicText, PageLayout},
};

#[component]
pub fn EntrantScreen() -> impl IntoView {
    let live = use_live_tournament();
    let is_waiting = move || live.has_status(Status::Waiting);
    let name = Memo::new(move |_| live.read_own(|_, own| t!(verbatim, text = generated_name(&own.name))));
    let status = Memo::new(move |_| {
        if live.error.read().is_some() { Some(t!(reconnecting)) } else { live.read_own(entrant_status) }
    });
    let facts =
        Memo::new(move |_| if is_waiting() { live.entrant_count() } else { live.place_and_remaining() });
    view! {
        <PageLayout title=live.title()>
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
            <Show when=move || live.has_status(Status::Finished)>
                <Podium />
            </Show>
            <Show when=move || !is_waiting()>
                <OwnGames />
                <Standings />
            </Show>
            <p class="aside">{live.read(terms).map(Message::view)}</p>
        </PageLayout>
    }
}
