//! The banner above every screen that leads to the online game which most needs the player.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use super::{
    alert::{Alert, AlertKind, most_urgent},
    open_screen::OpenScreen,
    watched_games::as_this_tab_plays,
};
use crate::{
    i18n::t,
    navigation::use_navigator,
    notice::use_notices,
    online::{quick_match::cancel_queued_game, seen},
    platform::{focus::use_focus, locale, storage},
    widgets::{Button, Link, Look, set_title_alert},
};

#[component]
pub fn AlertBanner(
    watched: RwSignal<Option<Vec<Game>>>,
    /// Whether the connection that keeps a place in the quick-match queue is down.
    is_disconnected: RwSignal<bool>,
) -> impl IntoView {
    let (navigator, notices, changes) = (use_navigator(), use_notices(), storage::changes());
    let games = move || watched.read().iter().flatten().map(as_this_tab_plays).collect::<Vec<_>>();
    let alert = Memo::new(move |_| {
        let _ = (changes.track(), navigator.track());
        most_urgent(&games(), &OpenScreen::of(navigator), is_disconnected.get())
    });
    let focus = use_focus();
    Effect::new(move || {
        focus.restore();
        set_title_alert(
            alert.get().filter(|alert| alert.kind == AlertKind::GameChanged).map(|alert| alert.message),
        );
    });
    let close = move |alert: &Alert| match alert.kind {
        AlertKind::Queued => cancel_queued_game(alert.id.clone(), notices),
        AlertKind::AwayFromTournament => storage::OWN_TOURNAMENT.remove(),
        _ => games().iter().filter(|game| game.id == alert.id).for_each(seen::mark),
    };
    // Leptos replaces a closure's view, where it would patch another, and so the press guard sees the change.
    let content = move |alert: Alert| {
        move || {
            let screen = if alert.kind == AlertKind::AwayFromTournament {
                Route::Tournament
            } else {
                Route::OnlineGame
            };
            let (route, message, alert) = (screen(alert.id.clone()), alert.message.clone(), alert.clone());
            let close_label = match alert.kind {
                AlertKind::GameChanged | AlertKind::AwayFromTournament => Some(t!(dismiss)),
                AlertKind::Queued => Some(t!(cancel)),
                AlertKind::UnsentMove => None,
            };
            view! {
                <Link to=route>{message}</Link>
                {close_label.map(|label| view! { <Button look=Look::Quiet label on_press=move || close(&alert) /> })}
            }
        }
    };
    let class = move || match alert.get() {
        Some(Alert { kind: AlertKind::GameChanged, .. }) => "banner urgent",
        _ => "banner",
    };
    // It outlives the screen, which is built anew when the language changes.
    let language = Memo::new(move |_| (navigator.track(), locale::language()).1);
    let label = move || language.with(|_| t!(my_online_games).to_string());
    view! {
        <aside class=class aria-label=label aria-live="polite">{move || language.with(|_| alert.get().map(content))}</aside>
    }
}
