//! Thin wrappers around the browser. A feature that is missing or refused never ends the page.

#[cfg(not(test))]
mod browser;
pub mod clipboard;
mod environment;
mod escape;
pub mod events;
#[cfg(test)]
pub mod fake_browser;
pub mod files;
pub mod focus;
pub mod json;
pub mod locale;
pub mod offline;
pub mod press_guard;
pub mod sound;
pub mod storage;
pub mod task;
mod time;
pub mod wake_lock;

#[cfg(test)]
use self::fake_browser as browser;
pub use self::{
    browser::{base_path, base_url, fire, had_session, now, rng, takes_typed_names, was_anyone_waiting},
    environment::{
        asset_url, fetch_text, is_from_our_server, on_page_closing, print, random_code, reaches_server,
        reload, restart_at,
    },
    escape::close_on_escape,
    time::{milliseconds_since, monotonic_ms, with_timeout},
};
