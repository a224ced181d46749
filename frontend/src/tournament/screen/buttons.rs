//! The buttons that entrants and the host both have. Each shows only while it applies.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Route, Status};

use crate::{
    i18n::t,
    tournament::{api::report_url, live_tournament::use_live_tournament},
    widgets::{Button, Link, Look},
};

#[component]
pub fn PauseButton() -> impl IntoView {
    let live = use_live_tournament();
    let is_paused = Memo::new(move |_| live.is_paused());
    // Inside a closure it is replaced, not relabelled, so that the press guard stops a press meant for the other.
    let button = move |is_paused: bool| {
        move || {
            let (label, look) =
                if is_paused { (t!(play_on), Look::Primary) } else { (t!(pause), Look::Plain) };
            view! { <Button label look on_press=move || live.set_paused(!is_paused) /> }
        }
    };
    move || is_paused.get().map(button)
}

#[component]
pub fn NextTournamentButton() -> impl IntoView {
    let live = use_live_tournament();
    let next = Memo::new(move |_| live.read(|tournament| tournament.next.clone()).flatten());
    move || {
        let next = next.get()?;
        Some(
            view! { <Button look=Look::Primary label=t!(next_tournament) on_press=move || live.go_to(next.clone()) /> },
        )
    }
}

#[component]
pub fn ReportLink() -> impl IntoView {
    let live = use_live_tournament();
    view! {
        <Show when=move || !live.has_status(Status::Waiting)>
            <Link to=Route::TournamentReport(live.id.get_value()) class=Look::Quiet.class()>{t!(report)}</Link>
        </Show>
    }
}

#[component]
pub fn DownloadLink() -> impl IntoView {
    view! { <a class="download" href=report_url(&use_live_tournament().id.read_value()) download>{t!(download_report)}</a> }
}
