//! The games that the player is most likely to return to. They take the logo's room, so that no button moves as they arrive.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    game::GameListItem,
    i18n::t,
    local::stored_games::{self, LocalGameStatus, StoredLocalGame},
    online::use_watched_games,
    platform::{self, focus::use_focus, storage},
    widgets::{GameLink, Link},
};

const MAX_SHOWN_WHEN_WIDE: usize = 2;

#[component]
pub fn WaitingGames(has_any: RwSignal<bool>) -> impl IntoView {
    let (watched, focus, changes) = (use_watched_games(), use_focus(), storage::changes());
    let (local, is_wide) = (Memo::new(move |_| (changes.track(), on_this_device()).1), platform::is_wide());
    // Those to show, and how many more there are.
    let listing = Memo::new(move |_| {
        let (local, limit) = (local.read(), if is_wide.get() { MAX_SHOWN_WHEN_WIDE } else { 1 });
        let (open, ended): (Vec<GameListItem>, Vec<GameListItem>) =
            watched.entries.get().into_iter().partition(|entry| entry.scene.result.is_none());
        let (due, mut rest): (Vec<GameListItem>, Vec<GameListItem>) =
            open.into_iter().partition(|entry| entry.scene.may_move());
        // The latest online game to end has its series' score, and the way to a rematch.
        rest.extend(ended.into_iter().next());
        let count = due.len() + local.len() + rest.len();
        // A person who waits comes before this device's games, where nobody does.
        let shown =
            due.into_iter().chain(local.iter().filter_map(GameListItem::of_stored)).chain(rest).take(limit);
        (Vec::from_iter(shown), count.saturating_sub(limit))
    });
    Effect::new(move || has_any.set(!listing.read().0.is_empty()));
    let rows = move || {
        focus.follow_link();
        listing.get().0
    };
    let more = move || {
        let count = Some(listing.read().1).filter(|&count| count > 0)?;
        Some(view! { <li class="more"><Link to=Route::History>{t!(more_waiting, count)}</Link></li> })
    };
    view! {
        <ul class="waiting-games" aria-label=t!(waiting_games) hidden=move || !has_any.get()>
            <For each=rows key=|entry| (entry.route.to_path(), entry.updated_at.clone()) let(entry)>
                <li><GameLink clock=watched.clock(&entry.route) entry /></li>
            </For>
            {more}
        </ul>
    }
}

/// Those under way, and the latest series whatever its status, so that its score can be played on.
fn on_this_device() -> Vec<StoredLocalGame> {
    let mut played = stored_games::all().into_iter().filter(has_something_to_show);
    let latest = played.next();
    let mut games = Vec::from_iter(played.filter(|stored| stored.status == LocalGameStatus::UnderWay));
    if let Some(latest) = latest {
        games.insert(if latest.status == LocalGameStatus::Over { games.len() } else { 0 }, latest);
    }
    games
}

/// Between games a series has only its score, which goes when its last game is deleted.
fn has_something_to_show(stored: &StoredLocalGame) -> bool {
    match stored.status {
        LocalGameStatus::Blank => false,
        LocalGameStatus::BetweenGames => {
            stored.game().and_then(|game| game.previous).is_none_or(stored_games::has)
        }
        LocalGameStatus::UnderWay | LocalGameStatus::Over => true,
    }
}
