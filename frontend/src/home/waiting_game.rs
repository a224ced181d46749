//! The game that the player is most likely to return to. It takes the title's room, so that nothing moves as it arrives.

use leptos::prelude::*;

use crate::{
    game::GameListItem,
    i18n::t,
    local::stored_games::{self, LocalGameStatus, StoredLocalGame},
    online::use_watched_games,
    platform::{focus::use_focus, storage},
    widgets::GameLink,
};

#[component]
pub fn WaitingGame(is_shown: RwSignal<bool>) -> impl IntoView {
    let (watched, focus, changes) = (use_watched_games(), use_focus(), storage::changes());
    let local = Memo::new(move |_| {
        changes.track();
        on_this_device()
    });
    let game = Memo::new(move |_| {
        let online = watched.entries.read();
        let first_that = |test: fn(&GameListItem) -> bool| online.iter().find(|entry| test(entry)).cloned();
        // A person who waits comes before this device's games, where nobody does.
        first_that(|entry| entry.scene.may_move())
            .or_else(|| local.get())
            .or_else(|| first_that(|entry| entry.scene.result.is_none()))
            // The latest to end has its series' score, and the way to a rematch.
            .or_else(|| online.first().cloned())
    });
    Effect::new(move || is_shown.set(game.read().is_some()));
    let rows = move || {
        focus.follow_link();
        game.get()
    };
    view! {
        <nav class="waiting-game" aria-label=t!(waiting_game) hidden=move || !is_shown.get()>
            <For each=rows key=|entry| (entry.route.to_path(), entry.updated_at.clone()) let(entry)>
                <GameLink clock=watched.clock(&entry.route) entry />
            </For>
        </nav>
    }
}

/// The latest game, unless it is over and another is under way. A finished one is shown so that its score can be
/// played on.
fn on_this_device() -> Option<GameListItem> {
    let mut played = stored_games::all().into_iter().filter(has_something_to_show);
    let latest = played.next()?;
    let mut under_way = played.filter(|stored| stored.status == LocalGameStatus::UnderWay);
    let mut earlier = || under_way.find_map(|stored| GameListItem::of_stored(&stored));
    if latest.status == LocalGameStatus::Over {
        earlier().or_else(|| GameListItem::of_stored(&latest))
    } else {
        GameListItem::of_stored(&latest).or_else(earlier)
    }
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
