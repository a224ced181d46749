//! The banner above every screen that leads to the online games which need the player.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use super::{
    alert::{Alert, AlertKind, alerts},
    countdown::Countdown,
    open_screen::OpenScreen,
    watched_games::as_this_tab_plays,
};
use crate::{
    api::ServerClock,
    i18n::t,
    navigation::use_navigator,
    online::{quick_match::give_up_place, seen, unsent_move::UnsentMove},
    platform::{focus::use_focus, locale, storage},
    widgets::{Button, Link, Look, set_title_alert},
};

#[component]
pub fn AlertBanner(
    watched: RwSignal<Option<Vec<Game>>>,
    overdue_moves: RwSignal<Vec<UnsentMove>>,
    clock: ServerClock,
    /// Whether the connection that keeps a place in the quick-match queue is down.
    is_disconnected: RwSignal<bool>,
) -> impl IntoView {
    let (navigator, changes) = (use_navigator(), storage::changes());
    let games = move || watched.read().iter().flatten().map(as_this_tab_plays).collect::<Vec<_>>();
    let alerts = Memo::new(move |_| {
        let _ = (changes.track(), navigator.track());
        alerts(&games(), &overdue_moves.read(), &OpenScreen::of(navigator), is_disconnected.get())
    });
    let focus = use_focus();
    Effect::new(move || {
        focus.restore();
        set_title_alert(alerts.get().into_iter().find(Alert::is_urgent).map(|alert| alert.message));
    });
    let on_close = Callback::new(move |alert: Alert| match alert.kind {
        AlertKind::Queued => give_up_place(alert.id),
        AlertKind::AwayFromTournament => storage::OWN_TOURNAMENT.remove(),
        _ => games().iter().filter(|game| game.id == alert.id).for_each(seen::mark),
    });
    // It outlives the screen, which is built anew when the language changes.
    let language = Memo::new(move |_| (navigator.track(), locale::language()).1);
    let label = move || language.with(|_| t!(my_online_games).to_string());
    let rows = move || {
        kinds_in(&alerts.read()).into_iter().map(move |kind| (kind, language.get())).collect::<Vec<_>>()
    };
    view! {
        <aside class="banner" aria-label=label aria-live="polite">
            <For each=rows key=Clone::clone let((kind, _))>
                <AlertRow kind alerts clock on_close />
            </For>
        </aside>
    }
}

/// Each once, in the order of their first alerts.
fn kinds_in(alerts: &[Alert]) -> Vec<AlertKind> {
    let mut kinds = Vec::new();
    for alert in alerts {
        if !kinds.contains(&alert.kind) {
            kinds.push(alert.kind);
        }
    }
    kinds
}

/// The first alert of a kind, and a count of the rest.
#[component]
fn AlertRow(
    kind: AlertKind,
    alerts: Memo<Vec<Alert>>,
    clock: ServerClock,
    on_close: Callback<Alert>,
) -> impl IntoView {
    let first = Memo::new(move |_| alerts.read().iter().find(|alert| alert.kind == kind).cloned());
    let others = Memo::new(move |_| alerts.read().iter().filter(|alert| alert.kind == kind).skip(1).count());
    let screen = if kind == AlertKind::AwayFromTournament { Route::Tournament } else { Route::OnlineGame };
    // Leptos replaces a closure's view, where it would patch another, and so the press guard sees the change.
    let content = move |alert: Alert| {
        move || {
            let Alert { id, message, time_limit, .. } = alert.clone();
            let close_label = match kind {
                AlertKind::Queued => Some(t!(cancel)),
                _ if kind == AlertKind::UnsentMove || time_limit.is_some() => None,
                _ => Some(t!(dismiss)),
            };
            let more = move || {
                let count = Some(others.get()).filter(|&count| count > 0)?;
                Some(view! { <Link to=Route::History class="others">{t!(more_waiting, count)}</Link> })
            };
            let alert = alert.clone();
            view! {
                <Link to=screen(id)>{message}</Link>
                {time_limit.map(|limit| view! { <Countdown limit is_mine=true clock /> })}
                {more}
                {close_label.map(|label| view! { <Button look=Look::Quiet label on_press=move || on_close.run(alert.clone()) /> })}
            }
        }
    };
    let is_urgent = move || first.read().as_ref().is_some_and(Alert::is_urgent);
    view! { <div class:urgent=is_urgent>{move || first.get().map(content)}</div> }
}
