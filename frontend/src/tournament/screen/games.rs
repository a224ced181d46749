//! A tournament's games, newest first, each of which opens for review.

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Game, Reason, Route},
};

use crate::{
    i18n::t,
    online,
    platform::locale::local_time,
    tournament::{api, live_tournament::use_live_tournament},
    widgets::{GameSummary, Link, ListFooter, Pager, Remount},
};

/// An entrant's first page is short, so that the standings stay in view.
const LATEST_OWN_GAMES: u32 = 2;
const GAMES_PER_PAGE: u32 = 12;

/// The viewer's games. They open within the tournament's screen, where a new game can take over.
#[component]
pub fn OwnGames() -> impl IntoView {
    let live = use_live_tournament();
    let count = Memo::new(move |_| live.read_own(|_, own| own.wins + own.draws + own.losses));
    view! { <Remount on=move || _ = count.get()><List only_mine=true /></Remount> }
}

#[component]
pub fn AllGames() -> impl IntoView {
    view! { <List only_mine=false /> }
}

#[component]
fn List(only_mine: bool) -> impl IntoView {
    let (live, games) = (use_live_tournament(), RwSignal::new(Vec::<Game>::new()));
    let id = live.id.get_value();
    let pager = Pager::start(move |cursor| {
        let id = id.clone();
        async move {
            let limit = if only_mine && cursor.is_none() { LATEST_OWN_GAMES } else { GAMES_PER_PAGE };
            let page = api::games(&id, only_mine, cursor.as_deref(), limit).await?;
            games.try_update(|games| games.extend(page.games.into_iter().filter(has_something_to_show)));
            Ok(page.next)
        }
    });
    view! {
        <section class="my-games tournament-games">
            <Show when=move || !games.read().is_empty()>
                <h2>{if only_mine { t!(your_games) } else { t!(all_games) }}</h2>
                <ul class="list">
                    <For each=move || games.get() key=|game| game.id.clone() let(game)>
                        <li><GameEntry game opens_within=only_mine /></li>
                    </For>
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}

fn has_something_to_show(game: &Game) -> bool {
    !game.moves.is_empty() || game.result.as_ref().is_none_or(|result| result.reason != Reason::Aborted)
}

#[component]
fn GameEntry(game: Game, opens_within: bool) -> impl IntoView {
    let (inner_game, scene) = (use_live_tournament().navigator.inner_game, online::scene_of(&game)?);
    let [one, two] = Player::BOTH.map(|player| online::name_of(&game, player));
    let detail = t!(verbatim, text = local_time(&game.updated_at));
    let summary = view! { <GameSummary scene title=t!(versus, one, two) detail /> };
    Some(if opens_within {
        let open = move |_| inner_game.set(Some(game.id.clone()));
        view! { <button type="button" class="entry" on:click=open>{summary}</button> }.into_any()
    } else {
        view! { <Link to=Route::OnlineGame(game.id) class="entry">{summary}</Link> }.into_any()
    })
}
