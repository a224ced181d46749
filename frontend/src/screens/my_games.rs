//! The menu's list of games to go back to.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use tictactoe_shared::internal::Route;

use super::{
    paged::{ListFooter, Pager},
    summary::Summary,
};
use crate::{
    api::{self, Failure},
    browser::{self, focus::use_focus},
    games::{Entry, LocalGame, shelf},
    lookout::{WatchedGames, entry_of, use_watched_games},
    on_demand::{load, on_demand},
    text::t,
    widgets::Link,
};

/// One page of the online games that are over, and the next one's cursor.
type Page = (Vec<Entry>, Option<String>);

async fn fetch_page(cursor: Option<String>) -> api::Result<Page> {
    let page = api::played_games(cursor.as_deref()).await?;
    Ok((page.games.iter().filter_map(entry_of).collect(), page.next))
}

// Someone who plays only on this device need not carry the code that reads online games.
on_demand!(in lookout: played_games(cursor: Option<String>)
    -> LocalBoxFuture<'static, api::Result<Page>> => fetch_page(cursor).boxed_local());

#[component]
pub fn MyGames() -> impl IntoView {
    let WatchedGames(watched) = use_watched_games();
    let local: Vec<Entry> = shelf::unfinished().iter().map(on_this_device).collect();
    let played = RwSignal::new(Vec::new());
    let pager = Pager::start(move |cursor| async move {
        let (page, next) = load(played_games(cursor)).await.ok_or(Failure::Unreachable)?.await?;
        played.try_update(|played| played.extend(page));
        Ok(next)
    });
    // Word of the open games shows that the server is back.
    Effect::watch(move || watched.track(), move |(), _, _| pager.retry_if_failed(), false);
    let entries = Memo::new(move |_| in_order(&watched.read(), &local, &played.read()));
    let focus = use_focus();
    let rows = move || {
        focus.follow_link();
        entries.get()
    };
    view! {
        <section class="my-games">
            <Show when=move || !entries.read().is_empty()>
                <h2>{t!(my_games)}</h2>
                <ul class="list">
                    <For each=rows key=|entry| (entry.route.to_path(), entry.updated_at.clone()) let(entry)>
                        <GameLink entry />
                    </For>
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}

fn on_this_device(game: &LocalGame) -> Entry {
    Entry { route: Route::LocalGame(game.series), scene: game.scene(), updated_at: None }
}

/// People who wait come before this device's games, which never mind waiting, and finished games come last.
fn in_order(watched: &[Entry], local: &[Entry], played: &[Entry]) -> Vec<Entry> {
    let (open, ended) = watched.split_at(watched.partition_point(|entry| entry.scene.result.is_none()));
    let earlier = played.iter().filter(|entry| !watched.iter().any(|newer| newer.route == entry.route));
    open.iter().chain(local).chain(ended).chain(earlier).cloned().collect()
}

#[component]
fn GameLink(entry: Entry) -> impl IntoView {
    let Entry { route, scene, updated_at } = entry;
    let title = match scene.players.clone() {
        [Some(one), Some(two)] => t!(versus, one = one.name, two = two.name),
        _ => t!(open_invite),
    };
    let detail =
        updated_at.map_or(t!(on_this_device), |time| t!(verbatim, text = browser::local_time(&time)));
    let class = if scene.may_move() { "entry due" } else { "entry" };
    view! {
        <li>
            <Link to=route class>
                <Summary scene title detail />
            </Link>
        </li>
    }
}
