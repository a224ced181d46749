//! The small parts that screens are made of.

mod button;
mod line;
mod link;
mod loopback_caution;
mod prompt;
mod remount;
mod select;
mod sheet;
mod title;

pub use button::{Button, Look, Toggle};
pub use line::Line;
pub use link::Link;
pub use loopback_caution::LoopbackCaution;
pub use prompt::{CodePrompt, NameField, Prompt};
pub use remount::Remount;
pub use select::{OpponentSelect, Select};
pub use sheet::Sheet;
pub use title::{provide_title, set_title, set_title_news};
