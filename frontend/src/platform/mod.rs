//! Thin wrappers around the browser. A feature that is missing or refused never ends the page.

pub mod clipboard;
mod environment;
pub mod events;
pub mod files;
pub mod focus;
pub mod json;
pub mod locale;
pub mod offline;
pub mod press_guard;
pub mod sound;
pub mod storage;
mod stylesheet;
pub mod task;
mod time;

pub use self::{
    environment::{
        base_path, base_url, is_wide, on_page_closing, random_code, reload, rng, script_url,
        takes_typed_names,
    },
    stylesheet::Stylesheet,
    time::{monotonic_ms, now, with_timeout},
};
