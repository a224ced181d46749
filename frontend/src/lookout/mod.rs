//! Keeps watch over the guest's online games on every screen, and calls the player to one that needs them.
//!
//! Only [`Lookout`] is in the first load. The rest is fetched once there is a guest.

mod call;
mod callout;
mod chime;
mod chores;
mod watch;

use futures::FutureExt;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use tictactoe_shared::protocol::Route;
pub use watch::entry_of;

use self::{callout::Callout, chime::sound_news, chores::run_chores, watch::watch_games};
use crate::{
    api::tokens,
    browser::{
        steady_ms,
        storage::{self, UNSENT_MOVES},
    },
    games::Entry,
    navigation::{Navigator, use_navigator},
    on_demand::{Eventually, on_demand},
    text::t,
};

/// Someone who has just joined a game needs the network for that game first.
const DELAY_IN_GAME_MS: f64 = 3_000.0;
/// How often to see whether they have left it meanwhile.
const GLANCE_MS: u32 = 100;

/// The guest's unfinished games, the most pressing first, and then those that have just ended.
#[derive(Clone, Copy, Default)]
pub struct WatchedGames(pub RwSignal<Vec<Entry>>);

pub fn provide_watched_games() {
    provide_context(WatchedGames::default());
}

pub fn use_watched_games() -> WatchedGames {
    expect_context()
}

on_demand!(in lookout: on_duty(entries: RwSignal<Vec<Entry>>) -> ViewFn => (move || view! { <OnDuty entries /> }).into());

#[component]
pub fn Lookout() -> impl IntoView {
    let (navigator, WatchedGames(entries)) = (use_navigator(), use_watched_games());
    let is_due = async move {
        storage::until(|| tokens::current().is_some()).await;
        let end_of_delay = steady_ms() + DELAY_IN_GAME_MS;
        while is_in_online_game(navigator) && steady_ms() < end_of_delay {
            TimeoutFuture::new(GLANCE_MS).await;
        }
    };
    let meanwhile = move || move || warn_of_unsent_move(navigator);
    view! { <Eventually part=move || on_duty(entries) is_due=is_due.boxed_local() meanwhile /> }
}

fn is_in_online_game(navigator: Navigator) -> bool {
    matches!(navigator.route(), Some(Route::OnlineGame(_) | Route::Tournament(_)))
}

/// The lost connection that holds a move back may also hold back the code that would tell of it.
fn warn_of_unsent_move(navigator: Navigator) -> Option<impl IntoView> {
    navigator.track();
    (!is_in_online_game(navigator) && !UNSENT_MOVES.lines().is_empty()).then(|| {
        view! { <aside class="callout" aria-label=t!(my_online_games)><p>{t!(move_not_sent_yet)}</p></aside> }
    })
}

#[component]
fn OnDuty(entries: RwSignal<Vec<Entry>>) -> impl IntoView {
    let watched = watch_games();
    let navigator = use_navigator();
    Effect::new(move || {
        // The entries hold names, and a new screen may have a new language.
        navigator.track();
        entries.set(watched.read().iter().flatten().filter_map(entry_of).collect());
    });
    sound_news(watched, navigator);
    let is_cut_off = RwSignal::new(false);
    run_chores(is_cut_off);
    view! { <Callout watched is_cut_off /> }
}
