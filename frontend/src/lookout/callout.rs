//! The strip above every screen that leads to the online game which most needs the player.

use gloo_timers::future::TimeoutFuture;
use js_sys::Math;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use tictactoe_shared::{
    internal::{Command, Route},
    wire::Game,
};

use super::{
    errands::{is_on_screen, keep_place_in_line, move_left_behind, send_moves},
    news::news_of,
    watch::{as_this_tab_plays, entry_of, watch_games},
};
use crate::{
    api,
    browser::{
        focus::use_focus,
        sound::{CALLING, Speaker, use_speaker},
        storage::{self, PLACE_IN_LINE},
    },
    games::{Entry, seen},
    navigation::{Navigator, use_navigator},
    notice::use_notices,
    text::{Message, t},
    widgets::{Button, Link, Look, set_title_news},
};

/// A hidden tab sounds after between one and two of these, so that a tab in view, or any other, can go first.
const HIDDEN_DELAY_MS: f64 = 400.0;

#[derive(Clone, PartialEq)]
struct Call {
    game_id: String,
    message: Message,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    News,
    UnsentMove,
    InLine,
}

#[component]
pub fn Callout(
    /// Is kept up to date with the games.
    entries: RwSignal<Vec<Entry>>,
) -> impl IntoView {
    let (navigator, notices, changes) = (use_navigator(), use_notices(), storage::changes());
    let watched = watch_games();
    let games = move || watched.read().iter().flatten().map(as_this_tab_plays).collect::<Vec<_>>();
    Effect::new(move || {
        let latest: Vec<Entry> = watched.read().iter().flatten().filter_map(entry_of).collect();
        if *entries.read_untracked() != latest {
            entries.set(latest);
        }
    });
    sound_news(watched, navigator);
    spawn_local(keep_place_in_line());
    Effect::new(move || {
        navigator.track();
        spawn_local_scoped_with_cancellation(send_moves(navigator, notices));
    });

    let call = Memo::new(move |_| {
        let _ = (changes.track(), navigator.track());
        most_pressing(&games(), navigator)
    });
    let focus = use_focus();
    Effect::new(move || {
        focus.restore();
        set_title_news(call.get().filter(|call| call.kind == Kind::News).map(|call| call.message));
    });
    let close = move |call: &Call| match call.kind {
        Kind::InLine => leave_line(call.game_id.clone()),
        _ => games().iter().filter(|game| game.id == call.game_id).for_each(seen::mark),
    };
    // Leptos replaces a closure's view, where it would patch another, and so the shield sees the change.
    let content = move |call: Call| {
        move || {
            let (route, message, call) =
                (Route::OnlineGame(call.game_id.clone()), call.message.clone(), call.clone());
            let way_out = match call.kind {
                Kind::News => Some(t!(dismiss)),
                Kind::InLine => Some(t!(cancel)),
                Kind::UnsentMove => None,
            };
            view! {
                <Link to=route>{message}</Link>
                {way_out.map(|label| view! { <Button look=Look::Quiet label on_press=move || close(&call) /> })}
            }
        }
    };
    let class = move || match call.get() {
        Some(Call { kind: Kind::News, .. }) => "callout news",
        _ => "callout",
    };
    view! {
        <aside class=class aria-label=t!(my_online_games) aria-live="polite">{move || call.get().map(content)}</aside>
    }
}

fn most_pressing(games: &[Game], navigator: Navigator) -> Option<Call> {
    let unsent = move_left_behind(navigator).map(|unsent| unsent.game_id);
    // The server still takes it for the player's turn in the game of an unsent move.
    let mut elsewhere =
        games.iter().filter(|game| !is_on_screen(navigator, &game.id) && Some(&game.id) != unsent.as_ref());
    let news = elsewhere.find_map(|game| Some((game.id.clone(), news_of(game)?, Kind::News)));
    let (game_id, message, kind) = news
        .or_else(|| Some((unsent?, t!(move_not_sent_yet), Kind::UnsentMove)))
        .or_else(|| Some((PLACE_IN_LINE.get()?, t!(looking_for_opponent), Kind::InLine)))?;
    Some(Call { game_id, message, kind })
}

fn leave_line(id: String) {
    PLACE_IN_LINE.remove();
    spawn_local(async move { drop(api::command(&id, Command::Cancel).await) });
}

/// Sounds for news that arrives, but not for what was waiting as the page opened.
fn sound_news(watched: RwSignal<Option<Vec<Game>>>, navigator: Navigator) {
    let speaker = use_speaker();
    Effect::new(move |before: Option<Option<Vec<Game>>>| {
        let now = watched.get();
        if let (Some(Some(before)), Some(now)) = (before, &now) {
            let has_changed =
                |game: &&Game| !before.iter().any(|old| old.id == game.id && old.version == game.version);
            let mut changed = now.iter().filter(has_changed).map(as_this_tab_plays);
            if let Some(game) = changed.find(|game| news_of(game).is_some()) {
                spawn_local(sound_in_one_tab(game, speaker, navigator));
            }
        }
        now
    });
}

async fn sound_in_one_tab(game: Game, speaker: Speaker, navigator: Navigator) {
    if document().hidden() {
        TimeoutFuture::new((HIDDEN_DELAY_MS * (1.0 + Math::random())) as u32).await;
    }
    if !is_on_screen(navigator, &game.id) && seen::claim_announcement(&game) {
        speaker.play(CALLING);
    }
}
