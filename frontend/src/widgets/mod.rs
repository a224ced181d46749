//! The small parts that screens are made of.

mod button;
mod code_prompt;
mod dialog;
mod fair_start_box;
mod file_button;
mod icon;
mod line;
mod link;
mod link_field;
mod loopback_caution;
mod name_field;
mod prompt;
mod remount;
mod select;
mod sheet;
mod stepper;
mod title;
mod ways_back;

pub use button::{Button, Look, Toggle};
pub use code_prompt::CodePrompt;
pub use dialog::Dialog;
pub use fair_start_box::FairStartBox;
pub use file_button::FileButton;
pub use icon::Icon;
pub use line::Line;
pub use link::Link;
pub use link_field::LinkField;
pub use loopback_caution::LoopbackCaution;
pub use name_field::NameField;
pub use prompt::{FieldRefusal, Prompt};
pub use remount::Remount;
pub use select::{LevelSelect, OpponentSelect, Select};
pub use sheet::Sheet;
pub use stepper::{Step, Stepper, steer_by_keys};
pub use title::{provide_title, set_title, set_title_news};
pub use ways_back::{BackToGame, MenuButton};
