//! The small parts that screens are made of.

mod back_buttons;
mod button;
mod code_prompt;
mod computer_badge;
mod dialog;
mod dropdown;
mod dynamic_text;
mod error_screens;
mod file_button;
mod game_link;
mod game_summary;
mod history_layout;
mod icon;
mod language_choice;
mod link;
mod link_field;
mod loopback_caution;
mod name_field;
mod page_layout;
mod pager;
mod prompt;
mod remount;
mod screen_link;
mod select;
mod stepper;
mod tab;
mod tick_box;
mod title;

pub use self::{
    back_buttons::{BackToGame, MenuButton},
    button::{Button, Look, Toggle},
    code_prompt::CodePrompt,
    computer_badge::ComputerBadge,
    dialog::Dialog,
    dropdown::Dropdown,
    dynamic_text::DynamicText,
    error_screens::{NotFound, OutOfDate, OutOfReach},
    file_button::FileButton,
    game_link::GameLink,
    game_summary::GameSummary,
    history_layout::HistoryLayout,
    icon::Icon,
    language_choice::LanguageChoice,
    link::Link,
    link_field::LinkField,
    loopback_caution::LoopbackCaution,
    name_field::NameField,
    page_layout::PageLayout,
    pager::{ListFooter, Pager},
    prompt::{FieldError, Prompt},
    remount::Remount,
    screen_link::ScreenLink,
    select::{LevelSelect, OpponentSelect, Select},
    stepper::{StepCommand, Stepper, handle_step_keys},
    tab::Tab,
    tick_box::TickBox,
    title::{provide_title, set_title, set_title_alert},
};
