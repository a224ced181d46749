//! Shows that someone is waiting for a quick match, to a player who could join them.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use tictactoe_shared::{Rules, protocol::endpoints::GET_QUICK_MATCH_QUEUE};

use super::{
    background::use_watched_games,
    new_game::use_game_creator,
    quick_match::{LOOK_EVERY_MS, waiting_rules},
};
use crate::{
    api::{self, tokens},
    i18n::{self, t},
    lazy::{lazy, load},
    platform::{self, json},
    widgets::{Button, Icon},
};

/// Home's first look must not compete with the way to a first move.
const FIRST_LOOK_MS: u32 = 1_000;

/// What a page knows of who else is waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    Unknown,
    Empty,
    /// The game of whoever has waited longest.
    Waiting(Rules),
}

/// Follows the queue for as long as the calling component lives. Whoever waits for `own` rules is not shown.
pub fn watch_queue(own: Option<Rules>) -> Memo<Queue> {
    let queue = RwSignal::new(Queue::Unknown);
    spawn_local_scoped_with_cancellation(async move {
        loop {
            if !document().hidden() {
                queue.set(match waiting_rules().await {
                    Ok(waiting) if waiting.is_empty() => Queue::Empty,
                    Ok(waiting) => waiting
                        .into_iter()
                        .find(|&rules| Some(rules) != own)
                        .map_or(Queue::Unknown, Queue::Waiting),
                    Err(_) => Queue::Unknown,
                });
            }
            TimeoutFuture::new(LOOK_EVERY_MS).await;
        }
    });
    Memo::new(move |_| queue.get())
}

#[component]
pub fn JoinStranger(rules: Rules) -> impl IntoView {
    let (creator, label) = (use_game_creator(), t!(play_waiting_stranger, game = i18n::game_name(rules)));
    view! { <Button name="waiting-stranger" icon=Icon::QUICK label on_press=move || creator.quick_match(rules) /> }
}

lazy!(in online: fn offer_on_home(is_shown: RwSignal<bool>) -> ViewFn {
    ViewFn::from(move || {
        let queue = watch_queue(None);
        let games = use_watched_games().entries;
        // Whoever has an opponent waiting for their move is not offered another.
        let is_busy = Memo::new(move |_| games.read().iter().any(|game| game.scene.may_move()));
        let rules = move || match queue.get() {
            Queue::Waiting(rules) if !is_busy.get() => Some(rules),
            _ => None,
        };
        Effect::new(move || is_shown.set(rules().is_some()));
        move || rules().map(|rules| view! { <JoinStranger rules /> })
    })
});

/// Until somebody is waiting, this fetches no code, and for a visitor who has never played online it asks nothing.
#[component]
pub fn WaitingStrangerOnHome(is_shown: RwSignal<bool>) -> impl IntoView {
    let offer = RwSignal::new(None);
    spawn_local(async move {
        TimeoutFuture::new(FIRST_LOOK_MS).await;
        while !offer.is_disposed() {
            if !document().hidden()
                && (tokens::current().is_some() || platform::was_anyone_waiting())
                && let Some(queue) = platform::fetch_text(&api::api_url(GET_QUICK_MATCH_QUEUE.path)).await
                && json::parse(&queue)["waiting"][0].is_object()
                && let Some(loaded) = load(offer_on_home(is_shown)).await
            {
                offer.try_set(Some(loaded));
                return;
            }
            TimeoutFuture::new(LOOK_EVERY_MS).await;
        }
    });
    move || offer.get().map(|offer: ViewFn| untrack(|| offer.run()))
}
