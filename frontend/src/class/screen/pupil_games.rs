//! A pupil's games, for their teacher: those online, and those on a device.

use std::collections::BTreeMap;

use leptos::prelude::*;
use tictactoe_shared::{
    Name, Player,
    protocol::{
        Game, Route,
        class::{Class, WorkItem},
    },
};

use crate::{
    class::{api, live_class::use_live_class},
    game::{GameListItem, Perspective, Scene},
    i18n::t,
    local::stored_games::{LocalGameStatus, StoredLocalGame},
    online::list_item_of,
    study::Study,
    widgets::{Button, GameLink, ListFooter, Look, Pager},
};

const ROWS_PER_PAGE: usize = 12;

#[component]
pub fn PupilGames(number: u32, name: Name) -> impl IntoView {
    let (live, name) = (use_live_class(), StoredValue::new(name));
    let (online, local, limit) =
        (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()), RwSignal::new(ROWS_PER_PAGE));
    let online_pager = Pager::start(move |cursor| {
        let id = live.id.get_value();
        async move {
            let page = api::online_games(&id, number, cursor.as_deref()).await?;
            online.try_update(|online| {
                online.extend(page.games.into_iter().filter(|game| !game.moves.is_empty()))
            });
            Ok(page.next)
        }
    });
    let local_pager = Pager::start(move |_| {
        let id = live.id.get_value();
        async move {
            local.try_set(games_in(api::work(&id, number).await?));
            Ok(None)
        }
    });
    let online_row = move |mut game: Game| {
        for seat in game.players.iter_mut().flatten().filter(|seat| seat.entrant.is_some()) {
            let classmate = |class: &Class| {
                Some(class.pupils.iter().find(|it| it.generated_name == seat.name)?.name.clone())
            };
            if let Some(name) = untrack(|| live.read(classmate)).flatten() {
                seat.name = name;
            }
        }
        let entry = list_item_of(&game)?;
        let entry = GameListItem { scene: as_watched(entry.scene, name.get_value()), ..entry };
        Some(view! { <li><GameLink entry clock=None says_when=true /></li> })
    };
    // It is in no browser but the pupil's, so it opens on the free board.
    let local_row = move |stored: &StoredLocalGame| {
        let entry = GameListItem::of_stored(stored)?;
        let fragment = Study::of_game(entry.scene.position.clone(), entry.scene.given).to_fragment();
        let entry = GameListItem {
            route: Route::Analysis,
            scene: as_watched(entry.scene, name.get_value()),
            ..entry
        };
        Some(view! { <li><GameLink entry fragment clock=None says_when=true /></li> })
    };
    let has_none = move || {
        online_pager.is_complete()
            && local_pager.is_complete()
            && online.read().is_empty()
            && local.read().is_empty()
    };
    view! {
        <section class="my-games">
            <Show when=has_none><p class="empty panel">{t!(pupil_has_no_games)}</p></Show>
            <Show when=move || !online.read().is_empty()>
                <h2>{t!(pupil_online_games)}</h2>
                <ul class="list"><For each=move || online.get() key=|game| game.id.clone() children=online_row /></ul>
            </Show>
            <ListFooter pager=online_pager />
            <Show when=move || !local.read().is_empty()>
                <h2>{t!(pupil_local_games)}</h2>
                <ul class="list">{move || local.read().iter().take(limit.get()).map(local_row).collect_view()}</ul>
            </Show>
            <Show when=move || { local.read().len() > limit.get() }>
                <Button look=Look::Quiet label=t!(show_more) on_press=move || *limit.write() += ROWS_PER_PAGE />
            </Show>
            <ListFooter pager=local_pager />
        </section>
    }
}

/// The latest first.
fn games_in(work: Vec<WorkItem>) -> Vec<StoredLocalGame> {
    let values = BTreeMap::from_iter(work.into_iter().map(|item| (item.name, item.value)));
    let is_played =
        |game: &StoredLocalGame| matches!(game.status, LocalGameStatus::UnderWay | LocalGameStatus::Over);
    let mut games =
        Vec::from_iter(values.values().filter_map(|value| StoredLocalGame::parse(value)).filter(is_played));
    games.sort_by(|one, other| other.timestamp.cmp(&one.timestamp));
    games
}

/// The pupil's own scene, as someone sees it who knows their name.
fn as_watched(mut scene: Scene, name: Name) -> Scene {
    let seat = if let Perspective::Player(seat) = scene.viewer { seat } else { Player::One };
    if let Some(pupil) = &mut scene.players[seat.index()] {
        pupil.name = name;
    }
    Scene { viewer: Perspective::Watcher, ..scene }
}
