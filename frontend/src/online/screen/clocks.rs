//! The clock on each player's card.

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Status, TimeControl},
};

use super::state::PlayState;
use crate::{
    i18n::{self, t},
    online::live_game::use_live_game,
    widgets::DynamicText,
};

/// A clock is low in its last quarter, but not for longer than this.
const MAX_WARNING_SECONDS: u32 = 60 * 60;
/// Nor for less than this, which is about what a move takes.
const MIN_WARNING_SECONDS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockReading {
    Stopped(u32),
    Running(u32),
    Low(u32),
    /// It runs if the server does, and the page cannot tell whether that is so.
    Unknown,
}

/// What a player's clock shows, in seconds, if they have one.
pub fn reading(state: &PlayState, player: Player) -> Option<ClockReading> {
    let game = Some(state.game).filter(|game| game.status != Status::Waiting)?;
    let (full, at_start_of_turn) = match game.clock? {
        TimeControl::Turn { seconds } if game.result.is_none() => (seconds, seconds),
        TimeControl::Total { seconds, .. } => {
            (seconds, game.time_left_ms?[player.index()].div_ceil(1000) as u32)
        }
        _ => return None,
    };
    let is_to_move = game.turn.is_some_and(|turn| turn.player == player);
    Some(match state.seconds_left.filter(|_| is_to_move) {
        None => ClockReading::Stopped(at_start_of_turn),
        Some(_) if state.is_disconnected => ClockReading::Unknown,
        Some(seconds_left) => {
            let left = seconds_left.min(at_start_of_turn);
            let is_low = left <= (full / 4).clamp(MIN_WARNING_SECONDS, MAX_WARNING_SECONDS);
            if is_low { ClockReading::Low(left) } else { ClockReading::Running(left) }
        }
    })
}

#[component]
pub fn Clock(player: Player) -> impl IntoView {
    let live = use_live_game();
    let reading = Memo::new(move |_| live.with_state(|state| reading(state, player)));
    let text = Memo::new(move |_| {
        Some(match reading.get()? {
            ClockReading::Stopped(seconds) | ClockReading::Running(seconds) | ClockReading::Low(seconds) => {
                i18n::time_left(seconds)
            }
            ClockReading::Unknown => t!(left_unknown),
        })
    });
    let class = move || match reading.get() {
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::game;

    const DAY: u32 = 24 * 60 * 60;

    /// Ann's clock, on her turn.
    fn turn_clock(seconds: u32, seconds_left: u32) -> Option<ClockReading> {
        let game = game(json!({"clock": {"kind": "turn", "seconds": seconds}}));
        reading(&PlayState { seconds_left: Some(seconds_left), ..PlayState::of(&game) }, Player::One)
    }

    #[test]
    fn a_clock_is_low_in_its_last_quarter_but_for_4_s_to_an_hour() {
        for (seconds, low_from) in [(10, 4), (120, 30), (5 * DAY, 3_600)] {
            assert_eq!(turn_clock(seconds, low_from + 1), Some(ClockReading::Running(low_from + 1)));
            assert_eq!(turn_clock(seconds, low_from), Some(ClockReading::Low(low_from)));
        }
    }

    #[test]
    fn a_clock_never_shows_more_than_the_turn_began_with() {
        assert_eq!(turn_clock(30, 31), Some(ClockReading::Running(30)));
    }

    #[test]
    fn only_the_running_clock_is_unknown_while_disconnected() {
        let clock = json!({"kind": "total", "seconds": 600, "increment": 0});
        let game = game(json!({"clock": clock, "time_left_ms": [600_000, 90_001]}));
        let state = PlayState { seconds_left: Some(500), is_disconnected: true, ..PlayState::of(&game) };
        assert_eq!(
            Player::BOTH.map(|player| reading(&state, player)),
            [Some(ClockReading::Unknown), Some(ClockReading::Stopped(91))]
        );
    }

    #[test]
    fn a_clock_of_days_shows_days_then_hours_then_minutes() {
        let shown =
            [5 * DAY, 5 * DAY - 60, DAY - 60, 29 * 60].map(|seconds| i18n::time_left(seconds).to_string());
        assert_eq!(shown, ["5 d", "4 d", "23 h", "29:00"]);
    }
}
