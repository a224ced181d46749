//! The device's calendar, and how each day's puzzle went in this browser.

use js_sys::Date;
use tictactoe_shared::lessons::Day;

use crate::{
    exercise::ExerciseEvent,
    platform::{
        locale::format_date,
        storage::{DAILY_PUZZLES, StorageKey},
    },
};

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;
const SYMBOLS: [EventSymbol; 3] = [
    EventSymbol { event: ExerciseEvent::Miss, stored: 'x', shared: '❌' },
    EventSymbol { event: ExerciseEvent::Hint, stored: 'h', shared: '💡' },
    EventSymbol { event: ExerciseEvent::Solved, stored: 's', shared: '✅' },
];
/// More misses and hints than this would flood a chat.
const MAX_EVENTS: usize = 20;

struct EventSymbol {
    event: ExerciseEvent,
    stored: char,
    shared: char,
}

/// The date where the player is, so that a new puzzle comes at their midnight.
pub fn today() -> Day {
    let now = Date::new_0();
    Day(((now.get_time() - now.get_timezone_offset() * MINUTE_MS) / DAY_MS).floor() as i32)
}

pub fn date_in_words(day: Day) -> String {
    format_date(
        f64::from(day.0) * DAY_MS,
        r#"{"weekday":"short","day":"numeric","month":"short","timeZone":"UTC"}"#,
    )
}

pub fn key(day: Day) -> StorageKey {
    let midnight = String::from(Date::new(&(f64::from(day.0) * DAY_MS).into()).to_iso_string());
    DAILY_PUZZLES.item(midnight.split('T').next().unwrap_or_default())
}

fn signs(day: Day) -> Vec<&'static EventSymbol> {
    let read = |letter| SYMBOLS.iter().find(|sign| sign.stored == letter);
    key(day).get().unwrap_or_default().chars().filter_map(read).collect()
}

pub fn is_solved(day: Day) -> bool {
    signs(day).iter().any(|sign| sign.event == ExerciseEvent::Solved)
}

/// Once a day is solved, in any tab, its record stands.
pub fn note(day: Day, event: ExerciseEvent) {
    let mut letters = key(day).get().unwrap_or_default();
    if !is_solved(day) && (letters.len() < MAX_EVENTS || event == ExerciseEvent::Solved) {
        letters.extend(SYMBOLS.iter().filter(|sign| sign.event == event).map(|sign| sign.stored));
        key(day).set(&letters);
    }
}

pub fn symbols(day: Day) -> String {
    signs(day).iter().map(|sign| sign.shared).collect()
}

/// The days solved in a row. It is not broken while this day's puzzle is still open.
pub fn streak(day: Day) -> usize {
    usize::from(is_solved(day)) + (1..).take_while(|back| is_solved(Day(day.0 - back))).count()
}
