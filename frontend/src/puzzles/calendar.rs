//! Today's date on this device, and how a day is written.

use js_sys::Date;
use tictactoe_shared::lessons::Day;

use crate::platform::locale::format_date;

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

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

/// Such as `2026-12-28`.
pub fn iso_date(day: Day) -> String {
    let midnight = String::from(Date::new(&(f64::from(day.0) * DAY_MS).into()).to_iso_string());
    midnight.split('T').next().unwrap_or_default().to_owned()
}
