//! The small parts that screens are made of.

mod back_buttons;
mod button;
mod code_prompt;
mod computer_badge;
mod dialog;
mod dynamic_text;
mod error_screens;
mod fair_start_box;
mod file_button;
mod game_link;
mod game_summary;
mod icon;
mod link;
mod link_field;
mod loopback_caution;
mod name_field;
mod page_layout;
mod pager;
mod prompt;
mod remount;
mod select;
mod stepper;
mod title;

pub use self::{
    back_buttons::{BackToGame, MenuButton},
    button::{Button, Look, Toggle},
    code_prompt::CodePrompt,
    computer_badge::ComputerBadge,
    dialog::Dialog,
    dynamic_text::DynamicText,
    error_screens::{NotFound, OutOfDate, OutOfReach},
    fair_start_box::FairStartBox,
    file_button::FileButton,
    game_link::GameLink,
    game_summary::GameSummary,
    icon::Icon,
    link::Link,
    link_field::LinkField,
    loopback_caution::LoopbackCaution,
    name_field::NameField,
    page_layout::PageLayout,
    pager::{ListFooter, Pager},
    prompt::{FieldError, Prompt},
    remount::Remount,
    select::{LevelSelect, OpponentSelect, Select},
    stepper::{StepCommand, Stepper, handle_step_keys},
    title::{provide_title, set_title, set_title_alert},
};
