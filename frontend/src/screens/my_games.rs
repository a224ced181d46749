//! The menu's list of games to go back to.

use leptos::prelude::*;
use tictactoe_shared::wire::Game;

use super::{
    local::shelf,
    online::{is_cancelled, is_queued, scene_of},
    paged::Pager,
};
use crate::{
    api::{self, guest::Guest},
    board, browser,
    route::Route,
    table::{Scene, Viewer},
    widgets::{Link, isolated, reactive},
};

#[component]
pub fn MyGames() -> impl IntoView {
    let games = RwSignal::new(Vec::<Game>::new());
    let pager = Pager::start(Box::new(move |cursor| {
        Box::pin(async move {
            let page = api::my_games(&cursor).await?;
            let was_played = |game: &Game| !is_cancelled(game) && !is_queued(game);
            games.try_update(|games| games.extend(page.games.into_iter().filter(was_played)));
            Ok(page.next)
        })
    }));
    let here: Vec<_> = shelf::unfinished().collect();
    let list = reactive(move || {
        let online = |game: &Game| {
            let mut scene = scene_of(game)?;
            // The list is the main guest's, but the link opens as whoever this tab is in that game.
            if let (Guest::Second, Some(main)) = (Guest::in_game(&game.id), game.you) {
                scene.viewer = Viewer::Player(main.other());
            }
            Some(entry(Route::Game(game.id.clone()), &scene, browser::local_time(&game.updated_at)))
        };
        let here = here
            .iter()
            .map(|game| entry(Route::Play(game.series), &game.scene(), "On this device".to_owned()));
        let entries: Vec<AnyView> = here.chain(games.read().iter().filter_map(online)).collect();
        if entries.is_empty() {
            return ().into_any();
        }
        view! {
            <h2>"My games"</h2>
            <ul class="list">{entries}</ul>
        }
        .into_any()
    });
    view! { <section class="my-games">{list} {pager.footer()}</section> }
}

fn entry(to: Route, scene: &Scene, when: String) -> AnyView {
    let title = match &scene.players {
        [Some(one), Some(two)] => (isolated(&one.name), " v ", isolated(&two.name)).into_any(),
        _ => "Open invite".into_any(),
    };
    let (picture, status) = (board::thumbnail(&scene.position), scene.status());
    let class = if scene.obstacle().is_none() { "entry due" } else { "entry" };
    view! {
        <li>
            <Link to class>
                {picture}
                <span class="about">
                    <b>{title}</b>
                    <span class="state">{status.name.as_ref().map(isolated)} {status.rest}</span>
                    <small>{when}</small>
                </span>
            </Link>
        </li>
    }
    .into_any()
}
