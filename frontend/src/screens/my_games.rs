//! The menu's list of games to go back to.

use leptos::prelude::*;
use tictactoe_shared::{internal::Route, wire::Game};

use super::{
    paged::{ListFooter, Pager},
    summary::Summary,
};
use crate::{
    api::{self, guest::Identity},
    browser,
    games::{LocalGame, Scene, Viewer, online, shelf},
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

#[component]
pub fn MyGames() -> impl IntoView {
    let games =
        RwSignal::new(shelf::unfinished().into_iter().map(Listed::on_this_device).collect::<Vec<_>>());
    let pager = Pager::start(move |cursor| async move {
        let page = api::my_games(cursor.as_deref()).await?;
        games.try_update(|games| games.extend(page.games.into_iter().filter_map(Listed::online)));
        Ok(page.next)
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
