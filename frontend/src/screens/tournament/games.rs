//! A tournament's games, newest first, each of which opens for review.

use leptos::prelude::*;
use tictactoe_shared::{Player, wire::Game};

use super::live_tournament::use_live_tournament;
use crate::{
    api::tournaments,
    browser::local_time,
    games::online,
    screens::{
        paged::{ListFooter, Pager},
        summary::Summary,
    },
    text::t,
    widgets::Remount,
};

#[component]
pub fn Games(only_mine: bool) -> impl IntoView {
    let live = use_live_tournament();
    let own_count = Memo::new(move |_| live.read_own(|_, own| own.wins + own.draws + own.losses));
    view! { <Remount on=move || _ = own_count.get()><List only_mine /></Remount> }
}

#[component]
fn List(only_mine: bool) -> impl IntoView {
    let (live, games) = (use_live_tournament(), RwSignal::new(Vec::<Game>::new()));
    let id = live.id.get_value();
    let pager = Pager::start(move |cursor| {
        let id = id.clone();
        async move {
            // At first only the last result, so that the standings stay in view.
            let limit = if only_mine && cursor.is_none() { 1 } else { 10 };
            let page = tournaments::games(&id, only_mine, cursor.as_deref(), limit).await?;
            games.try_update(|games| games.extend(page.games));
            Ok(page.next)
        }
    });
    let entry = move |game: Game| {
        let scene = online::scene_of(&game)?;
        let [one, two] = Player::BOTH.map(|player| online::name_of(&game, player));
        let detail = t!(verbatim, text = local_time(&game.updated_at));
        Some(view! {
            <li>
                <button type="button" class="entry" on:click=move |_| live.navigator.inner_game.set(Some(game.id.clone()))>
                    <Summary scene title=t!(versus, one, two) detail />
                </button>
            </li>
        })
    };
    view! {
        <section class="my-games tournament-games">
            <Show when=move || !games.read().is_empty()>
                <h2>{if only_mine { t!(your_games) } else { t!(all_games) }}</h2>
                <ul class="list">
                    <For each=move || games.get() key=|game| game.id.clone() children=entry />
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}
