//! The clock on each player's card.

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Status, TimeControl},
};

use crate::{
    i18n::{self, t},
    online::live_game::{LiveGame, use_live_game},
    widgets::DynamicText,
};

/// A clock is low in its last quarter, but not for longer than this.
const MAX_WARNING_SECONDS: u32 = 60 * 60;
/// Nor for less than this, which is about what a move takes.
const MIN_WARNING_SECONDS: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum ClockReading {
    Stopped(u32),
    Running(u32),
    Low(u32),
    /// It runs if the server does, and the page cannot tell whether that is so.
    Unknown,
}

/// What a player's clock shows, in seconds, if they have one.
pub fn reading(live: LiveGame, player: Player) -> Option<ClockReading> {
    let game = live.game.read();
    let game = game.as_ref().filter(|game| game.status != Status::Waiting)?;
    let (full, at_start_of_turn) = match game.clock? {
        TimeControl::Turn { seconds } if game.result.is_none() => (seconds, seconds),
        TimeControl::Total { seconds, .. } => {
            (seconds, game.time_left_ms?[player.index()].div_ceil(1000) as u32)
        }
        _ => return None,
    };
    let is_to_move = game.turn.is_some_and(|turn| turn.player == player);
    Some(match game.deadline.as_ref().filter(|_| is_to_move) {
        None => ClockReading::Stopped(at_start_of_turn),
        Some(_) if live.is_disconnected() => ClockReading::Unknown,
        Some(deadline) => {
            let left = live.clock.seconds_until(deadline).min(at_start_of_turn);
            let is_low = left <= (full / 4).clamp(MIN_WARNING_SECONDS, MAX_WARNING_SECONDS);
            if is_low { ClockReading::Low(left) } else { ClockReading::Running(left) }
        }
    })
}

#[component]
pub fn Clock(player: Player) -> impl IntoView {
    let live = use_live_game();
    let text = Memo::new(move |_| {
        Some(match reading(live, player)? {
            ClockReading::Stopped(seconds) | ClockReading::Running(seconds) | ClockReading::Low(seconds) => {
                i18n::time_left(seconds)
            }
            ClockReading::Unknown => t!(left_unknown),
        })
    });
    let class = move || match reading(live, player) {
        Some(ClockReading::Running(_)) => "clock running",
        Some(ClockReading::Low(_)) => "clock running low",
        _ => "clock",
    };
    view! {
        <Show when=move || text.read().is_some()>
            <b class=class role="timer"><DynamicText message=text /></b> " "
        </Show>
    }
}
