//! A game's clock, and lengths of time.

use tictactoe_shared::protocol::TimeControl;

use super::{message::Message, t};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

pub fn clock_name(clock: Option<TimeControl>) -> Message {
    match clock {
        None => t!(clock_of_server),
        Some(TimeControl::Unlimited) => t!(clock_none),
        Some(TimeControl::Turn { seconds }) => t!(clock_turn, time = length(seconds)),
        Some(TimeControl::Total { seconds, increment: 0 }) => t!(clock_total, time = length(seconds)),
        Some(TimeControl::Total { seconds, increment }) => {
            t!(clock_total_and_increment, time = length(seconds), increment = length(increment))
        }
        Some(_) => t!(clock_unknown),
    }
}

/// In the largest unit that gives it exactly.
pub fn length(seconds: u32) -> Message {
    if seconds.is_multiple_of(DAY) {
        t!(length_days, count = seconds / DAY)
    } else if seconds.is_multiple_of(HOUR) {
        t!(length_hours, count = seconds / HOUR)
    } else if seconds.is_multiple_of(MINUTE) {
        t!(length_minutes, count = seconds / MINUTE)
    } else {
        t!(length_seconds, count = seconds)
    }
}

/// As a clock's face shows it: in the finest unit that two digits can hold, rounded down.
pub fn time_left(seconds: u32) -> Message {
    match (seconds / MINUTE, seconds / HOUR) {
        (minutes @ ..100, _) => t!(verbatim, text = format!("{minutes}:{:02}", seconds % MINUTE)),
        (_, hours @ ..100) => t!(length_hours, count = hours),
        _ => t!(left_days, count = seconds / DAY),
    }
}
