//! The small parts that screens are made of.

mod button;
mod dialog;
mod fair_start_box;
mod icon;
mod line;
mod link;
mod link_field;
mod loopback_caution;
mod prompt;
mod remount;
mod select;
mod sheet;
mod stepper;
mod title;

pub use button::{Button, Look, Toggle};
pub use dialog::Dialog;
pub use fair_start_box::FairStartBox;
pub use icon::Icon;
pub use line::Line;
pub use link::Link;
pub use link_field::LinkField;
pub use loopback_caution::LoopbackCaution;
pub use prompt::{CodePrompt, NameField, Prompt};
pub use remount::Remount;
pub use select::{OpponentSelect, Select};
pub use sheet::Sheet;
pub use stepper::{Step, Stepper, steer_by_keys};
pub use title::{provide_title, set_title, set_title_news};
