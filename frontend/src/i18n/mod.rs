//! The message catalogue. Every word on the page comes from a file in `locales/`, through [`t!`].

mod catalogue;
mod clocks;
mod errors;
mod facts;
mod games;
mod generated_name;
mod message;
mod mistakes;
mod names;
mod pattern;

pub use self::{
    catalogue::set_messages,
    clocks::{clock_name, length, time_left},
    errors::illegal_move,
    facts::{add_facts, facts},
    games::{game_name, goal, grouped_code, level_name, preset_name, rules_in_brief, rules_in_full},
    generated_name::generated_name,
    message::{Argument, Message},
    mistakes::mistake_name,
    names::display_name,
};

/// A struct for each message, so a missing message or argument does not compile, and an unused one is dead code.
#[allow(non_camel_case_types, reason = "each has its message's id as its name")]
pub mod messages {
    use super::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message by its id, with its arguments by name: `t!(status_your_turn, mark = turn.mark)`.
///
/// An argument alone, as in `t!(status_your_turn, mark)`, is the variable of that name.
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::messages::$id { $($name: $crate::i18n::t!(@argument $name $($value)?)),* }.into_message()
    };
    (@argument $name:ident) => { $crate::i18n::Argument::from($name) };
    (@argument $name:ident $value:expr) => { $crate::i18n::Argument::from($value) };
}

pub(crate) use t;
