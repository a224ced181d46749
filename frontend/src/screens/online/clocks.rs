//! The clock on each player's card.

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Status, TimeControl},
};

use super::live_game::{LiveGame, use_live_game};
use crate::{text::t, widgets::Line, words};

/// A clock is low in its last quarter, but not for longer than this.
const LONGEST_WARNING_SECONDS: u32 = 60 * 60;
/// Nor for less than this, which is about what a move takes.
const SHORTEST_WARNING_SECONDS: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Stopped(u32),
    Running(u32),
    Low(u32),
    /// It runs if the server does, and the page cannot tell whether that is so.
    Unknown,
}

/// What a player's clock shows, in seconds, if they have one.
pub fn face(live: LiveGame, player: Player) -> Option<Face> {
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
        None => Face::Stopped(at_start_of_turn),
        Some(_) if live.is_cut_off() => Face::Unknown,
        Some(deadline) => {
            let left = live.clock.seconds_until(deadline).min(at_start_of_turn);
            let is_low = left <= (full / 4).clamp(SHORTEST_WARNING_SECONDS, LONGEST_WARNING_SECONDS);
            if is_low { Face::Low(left) } else { Face::Running(left) }
        }
    })
}

#[component]
pub fn Clock(player: Player) -> impl IntoView {
    let live = use_live_game();
    let reading = Memo::new(move |_| {
        Some(match face(live, player)? {
            Face::Stopped(seconds) | Face::Running(seconds) | Face::Low(seconds) => words::time_left(seconds),
            Face::Unknown => t!(left_unknown),
        })
    });
    let class = move || match face(live, player) {
        Some(Face::Running(_)) => "clock running",
        Some(Face::Low(_)) => "clock running low",
        _ => "clock",
    };
    view! {
        <Show when=move || reading.read().is_some()>
            <b class=class role="timer"><Line message=reading /></b> " "
        </Show>
    }
}
