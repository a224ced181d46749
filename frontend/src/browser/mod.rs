//! Thin wrappers around the browser. A feature that is missing or refused never ends the page.

pub mod clipboard;
pub mod events;
pub mod files;
pub mod focus;
pub mod locale;
pub mod offline;
mod platform;
pub mod shield;
pub mod sound;
pub mod storage;
mod stylesheet;
pub mod task;
mod time;

pub use locale::{local_number, local_time};
pub use platform::{
    base_path, base_url, draw_code, is_wide, on_page_closing, reload, rng, script_url, takes_typed_names,
};
pub use stylesheet::Stylesheet;
pub use time::{now, steady_ms, within};
