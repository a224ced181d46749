//! The strip above every screen that leads to the online game which most needs the player.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use super::{
    alert::{Alert, AlertKind, most_pressing},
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
    /// Whether the connection that keeps a place in the quick-match line is down.
    is_cut_off: RwSignal<bool>,
) -> impl IntoView {
    let (navigator, notices, changes) = (use_navigator(), use_notices(), storage::changes());
    let games = move || watched.read().iter().flatten().map(as_this_tab_plays).collect::<Vec<_>>();
    let call = Memo::new(move |_| {
        let _ = (changes.track(), navigator.track());
        most_pressing(&games(), navigator, is_cut_off.get())
    });
    let focus = use_focus();
    Effect::new(move || {
        focus.restore();
        set_title_alert(call.get().filter(|call| call.kind == AlertKind::News).map(|call| call.message));
    });
    let close = move |call: &Alert| match call.kind {
        AlertKind::InLine => cancel_queued_game(call.id.clone(), notices),
        AlertKind::AwayFromTournament => storage::OWN_TOURNAMENT.remove(),
        _ => games().iter().filter(|game| game.id == call.id).for_each(seen::mark),
    };
    // Leptos replaces a closure's view, where it would patch another, and so the press guard sees the change.
    let content = move |call: Alert| {
        move || {
            let screen = if call.kind == AlertKind::AwayFromTournament {
                Route::Tournament
            } else {
                Route::OnlineGame
            };
            let (route, message, call) = (screen(call.id.clone()), call.message.clone(), call.clone());
            let way_out = match call.kind {
                AlertKind::News | AlertKind::AwayFromTournament => Some(t!(dismiss)),
                AlertKind::InLine => Some(t!(cancel)),
                AlertKind::UnsentMove => None,
            };
            view! {
                <Link to=route>{message}</Link>
                {way_out.map(|label| view! { <Button look=Look::Quiet label on_press=move || close(&call) /> })}
            }
        }
    };
    let class = move || match call.get() {
        Some(Alert { kind: AlertKind::News, .. }) => "banner news",
        _ => "banner",
    };
    // It outlives the screen, which is built anew when the language changes.
    let language = Memo::new(move |_| (navigator.track(), locale::language()).1);
    let label = move || language.with(|_| t!(my_online_games).to_string());
    view! {
        <aside class=class aria-label=label aria-live="polite">{move || language.with(|_| call.get().map(content))}</aside>
    }
}
