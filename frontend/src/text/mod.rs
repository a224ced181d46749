//! The message catalogue. Every word on the page comes from a file in `locales/`, through [`t!`].

mod catalogue;
mod message;
mod pattern;

pub use catalogue::replace_messages;
pub use message::{Argument, Message};

/// A struct for each message, so a missing message or argument does not compile, and an unused one is dead code.
#[allow(non_camel_case_types, reason = "each has its message's id as its name")]
pub mod messages {
    use super::{Argument, Message, catalogue::Group};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message by its id, with its arguments by name: `t!(status_your_turn, mark = turn.mark)`.
///
/// An argument alone, as in `t!(status_your_turn, mark)`, is the variable of that name.
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$id { $($name: $crate::text::t!(@argument $name $($value)?)),* }.into_message()
    };
    (@argument $name:ident) => { $crate::text::Argument::from($name) };
    (@argument $name:ident $value:expr) => { $crate::text::Argument::from($value) };
}

pub(crate) use t;
