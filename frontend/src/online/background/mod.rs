//! Watches the guest's online games on every screen, and alerts the player to one that needs them.
//!
//! The watcher is loaded lazily, once there is a guest.

mod alert;
mod banner;
mod countdown;
mod news;
mod open_games;
mod open_screen;
mod sound;
mod tasks;
mod unsent_moves;
mod watched_games;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::Route;

pub use self::watched_games::list_item_of;
use self::{
    banner::AlertBanner, countdown::countdown_for, sound::sound_alerts, tasks::run_background_tasks,
    unsent_moves::deliver_moves_elsewhere, watched_games::watch_games,
};
use crate::{
    api::{ServerClock, tokens},
    game::GameListItem,
    i18n::t,
    lazy::{lazy, load},
    navigation::{Navigator, use_navigator},
    platform::{
        had_session, monotonic_ms,
        storage::{self, UNSENT_MOVES},
    },
};

/// Someone who has just joined a game needs the network for that game first.
const DELAY_IN_GAME_MS: f64 = 3_000.0;
/// How often to see whether they have left it meanwhile.
const POLL_MS: u32 = 100;
const RETRY_MS: u32 = 5_000;

#[derive(Clone, Copy, Default)]
pub struct WatchedGames {
    /// The guest's unfinished games, the most urgent first, and then those that have just ended, the latest first.
    pub entries: RwSignal<Vec<GameListItem>>,
    /// The watcher fills it in, so that the clocks' code loads with it.
    clock_of: StoredValue<Option<Callback<Route, AnyView>>>,
}

impl WatchedGames {
    /// The time left for the turn in that game, while there is a limit.
    pub fn clock(self, route: &Route) -> Option<AnyView> {
        Some(self.clock_of.get_value()?.run(route.clone()))
    }
}

pub fn provide_watched_games() {
    provide_context(WatchedGames::default());
}

pub fn use_watched_games() -> WatchedGames {
    expect_context()
}

lazy!(in watcher: fn active_watcher(lists: WatchedGames) -> ViewFn {
    ViewFn::from(move || view! { <ActiveWatcher lists /> })
});

#[component]
pub fn BackgroundWatcher() -> impl IntoView {
    let (navigator, lists) = (use_navigator(), use_watched_games());
    let watcher = RwSignal::new(None);
    spawn_local(async move {
        storage::until(|| tokens::current().is_some() || had_session()).await;
        let end_of_delay = monotonic_ms() + DELAY_IN_GAME_MS;
        while is_in_game(navigator) && monotonic_ms() < end_of_delay {
            TimeoutFuture::new(POLL_MS).await;
        }
        loop {
            match load(active_watcher(lists)).await {
                Some(loaded) => return watcher.set(Some(loaded)),
                None => TimeoutFuture::new(RETRY_MS).await,
            }
        }
    });
    move || match watcher.get() {
        Some(watcher) => untrack(|| watcher.run()),
        None => warn_of_unsent_move(navigator).into_any(),
    }
}

fn is_in_game(navigator: Navigator) -> bool {
    matches!(navigator.route(), Some(Route::OnlineGame(_) | Route::Tournament(_) | Route::TournamentGame(..)))
}

/// The lost connection that holds a move back may also hold back the code that would send it.
fn warn_of_unsent_move(navigator: Navigator) -> Option<impl IntoView> {
    navigator.track();
    (!is_in_game(navigator) && !UNSENT_MOVES.keys().is_empty()).then(|| {
        view! { <aside class="banner" aria-label=t!(my_online_games)><div><p>{t!(move_not_sent_yet)}</p></div></aside> }
    })
}

#[component]
fn ActiveWatcher(lists: WatchedGames) -> impl IntoView {
    let (navigator, clock) = (use_navigator(), ServerClock::start());
    let watched = watch_games(clock);
    lists.clock_of.set_value(Some(Callback::new(move |route| countdown_for(route, watched, clock))));
    Effect::new(move || {
        // The entries hold names, and a new screen may have a new language.
        navigator.track();
        lists.entries.set(watched.read().iter().flatten().filter_map(list_item_of).collect());
    });
    sound_alerts(watched, navigator);
    let is_disconnected = RwSignal::new(false);
    run_background_tasks(is_disconnected);
    let overdue_moves = deliver_moves_elsewhere();
    view! { <AlertBanner watched overdue_moves clock is_disconnected /> }
}
