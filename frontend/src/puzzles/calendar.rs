//! Today's date on this device, and how a day is written.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Date;
use leptos::prelude::*;
use tictactoe_shared::lessons::Day;

use crate::platform::locale::format_date;

/// A timer for midnight would be wrong after the device has slept, or has changed its zone.
const CHECK_EVERY_MS: u32 = 1_000;
const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

/// The date where the player is, so that a new puzzle comes at their midnight.
pub fn today() -> Day {
    let now = Date::new_0();
    Day(((now.get_time() - now.get_timezone_offset() * MINUTE_MS) / DAY_MS).floor() as i32)
}

/// Follows [`today`] for as long as the calling component lives.
pub fn watch_today() -> Memo<Day> {
    let check = Trigger::new();
    StoredValue::new_local((
        Interval::new(CHECK_EVERY_MS, move || check.notify()),
        EventListener::new(&document(), "visibilitychange", move |_| check.notify()),
    ));
    Memo::new(move |_| (check.track(), today()).1)
}

pub fn date_in_words(day: Day) -> String {
    format_date(
        f64::from(day.0) * DAY_MS,
        r#"{"weekday":"short","day":"numeric","month":"short","timeZone":"UTC"}"#,
    )
}

/// Such as `2026-12-28`.
pub fn iso_date(day: Day) -> String {
    let midnight = String::from(Date::new(&(f64::from(day.0) * DAY_MS).into()).to_iso_string());
    midnight.split('T').next().unwrap_or_default().to_owned()
}
