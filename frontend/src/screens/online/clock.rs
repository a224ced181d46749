//! The countdown to a claim, which both players and the watchers see.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::session::Session;
use crate::api;

const TICK_MS: u32 = 250;
const URGENT_SECONDS: u32 = 20;

/// Whole seconds until the player who is waiting may claim the win, if they ever may.
pub fn seconds_left(session: Session) -> Memo<Option<u32>> {
    let now = RwSignal::new(api::server_time());
    StoredValue::new_local(Interval::new(TICK_MS, move || now.set(api::server_time())));
    Memo::new(move |_| {
        now.track();
        let claim_at = js_sys::Date::parse(session.game.read().as_ref()?.claim_at.as_ref()?);
        Some(((claim_at - api::server_time()) / 1000.0).ceil() as u32)
    })
}

pub fn is_mover(session: Session) -> bool {
    session.game_is(|game| game.turn.is_some_and(|turn| Some(turn.player) == game.you))
}

pub fn is_urgent(session: Session, seconds: u32) -> bool {
    seconds <= URGENT_SECONDS && is_mover(session)
}

pub fn describe(session: Session, seconds: u32) -> String {
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let is_player = session.game_is(|game| game.you.is_some());
    match (is_player, is_mover(session), seconds) {
        (true, true, 0) => "Move now: your opponent may claim the win".to_owned(),
        (true, true, _) => format!("{time} left to move"),
        (true, false, 1..) => format!("You may claim the win in {time}"),
        (false, _, 1..) => format!("{time} left for this move"),
        (_, _, 0) => "The time for this move is up".to_owned(),
    }
}
