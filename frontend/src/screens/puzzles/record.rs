//! The device's calendar, and how each day's puzzle went in this browser.

use js_sys::Date;
use tictactoe_shared::lessons::Day;

use crate::{
    browser::{
        locale::format_date,
        storage::{DAILY_PUZZLES, Key},
    },
    trainer::Happening,
};

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;
const SIGNS: [Sign; 3] = [
    Sign { happening: Happening::Miss, stored: 'x', shared: '❌' },
    Sign { happening: Happening::Hint, stored: 'h', shared: '💡' },
    Sign { happening: Happening::Solved, stored: 's', shared: '✅' },
];
/// More misses and hints than this would flood a chat.
const MOST_NOTED: usize = 20;

struct Sign {
    happening: Happening,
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

pub fn key(day: Day) -> Key {
    let midnight = String::from(Date::new(&(f64::from(day.0) * DAY_MS).into()).to_iso_string());
    DAILY_PUZZLES.item(midnight.split('T').next().unwrap_or_default())
}

fn signs(day: Day) -> Vec<&'static Sign> {
    let read = |letter| SIGNS.iter().find(|sign| sign.stored == letter);
    key(day).get().unwrap_or_default().chars().filter_map(read).collect()
}

pub fn is_solved(day: Day) -> bool {
    signs(day).iter().any(|sign| sign.happening == Happening::Solved)
}

/// Once a day is solved, in any tab, its record stands.
pub fn note(day: Day, happening: Happening) {
    let mut letters = key(day).get().unwrap_or_default();
    if !is_solved(day) && (letters.len() < MOST_NOTED || happening == Happening::Solved) {
        letters.extend(SIGNS.iter().filter(|sign| sign.happening == happening).map(|sign| sign.stored));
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
