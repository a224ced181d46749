//! The small parts that screens are made of.

mod button;
mod line;
mod link;
mod prompt;
mod remount;
mod select;
mod sheet;

pub use button::{Button, Look, Toggle};
pub use line::Line;
pub use link::Link;
pub use prompt::{CodePrompt, NameField, Prompt};
pub use remount::Remount;
pub use select::{OpponentSelect, Select};
pub use sheet::{Sheet, set_title};
