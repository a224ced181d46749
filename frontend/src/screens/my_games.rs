//! The menu's list of games to go back to.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use tictactoe_shared::{internal::Route, wire::Game};

use super::{
    paged::{ListFooter, Pager},
    summary::Summary,
};
use crate::{
    api::{self, Failure, guest::Identity},
    browser,
    games::{LocalGame, Scene, Viewer, online, shelf},
    on_demand::{load, on_demand},
    text::{Message, t},
    widgets::Link,
};

#[derive(Clone)]
struct Listed {
    route: Route,
    scene: Scene,
    /// Where or when it was played.
    detail: Message,
}

impl Listed {
    fn on_this_device(game: LocalGame) -> Self {
        Self { route: Route::LocalGame(game.series), scene: game.scene(), detail: t!(on_this_device) }
    }

    /// `None` for a game that was never played.
    fn online(game: Game) -> Option<Self> {
        let mut scene =
            online::scene_of(&game).filter(|_| !online::is_cancelled(&game) && !online::is_queued(&game))?;
        // The list is the main guest's, but the link opens as whoever this tab is in that game.
        if let (Identity::Second, Some(main)) = (Identity::in_game(&game.id), game.you) {
            scene.viewer = Viewer::Player(main.other());
        }
        Some(Self {
            route: Route::OnlineGame(game.id),
            scene,
            detail: t!(verbatim, text = browser::local_time(&game.updated_at)),
        })
    }
}

/// One page of the online games, and the next one's cursor.
type Page = (Vec<Listed>, Option<String>);

async fn fetch_page(cursor: Option<String>) -> api::Result<Page> {
    let page = api::my_games(cursor.as_deref()).await?;
    Ok((page.games.into_iter().filter_map(Listed::online).collect(), page.next))
}

// A first visit has no online games, and so need not carry the code that reads them.
on_demand!(in my_games: online_games(cursor: Option<String>)
    -> LocalBoxFuture<'static, api::Result<Page>> => fetch_page(cursor).boxed_local());

#[component]
pub fn MyGames() -> impl IntoView {
    let games =
        RwSignal::new(shelf::unfinished().into_iter().map(Listed::on_this_device).collect::<Vec<_>>());
    let pager = Pager::start(move |cursor| async move {
        let (listed, next) = load(online_games(cursor)).await.ok_or(Failure::Unreachable)?.await?;
        games.try_update(|games| games.extend(listed));
        Ok(next)
    });
    view! {
        <section class="my-games">
            <Show when=move || !games.read().is_empty()>
                <h2>{t!(my_games)}</h2>
                <ul class="list">
                    {move || games.get().into_iter().map(|game| view! { <GameLink game /> }).collect_view()}
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}

#[component]
fn GameLink(game: Listed) -> impl IntoView {
    let Listed { route, scene, detail } = game;
    let title = match scene.players.clone() {
        [Some(one), Some(two)] => t!(versus, one = one.name, two = two.name),
        _ => t!(open_invite),
    };
    let class = if scene.may_move() { "entry due" } else { "entry" };
    view! {
        <li>
            <Link to=route class>
                <Summary scene title detail />
            </Link>
        </li>
    }
}
