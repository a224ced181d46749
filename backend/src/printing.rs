//! Writes to the terminal. A closed pipe is no reason to abandon a command, so that is not an error.

use std::{
    fmt::Display,
    io::{self, Write},
};

pub fn say(text: impl Display) {
    let _ = writeln!(io::stdout(), "{}", harmless(&text));
}

/// On standard error, like [`complain`].
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(&text));
}

pub fn complain(cause: impl Display) {
    remark(format_args!("tictactoe: {cause}"));
}

/// Such as `4,520 positions`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count as u64), if count == 1 { "" } else { "s" })
}

/// A server's words, or a player's, must not steer the terminal.
fn harmless(text: &impl Display) -> String {
    text.to_string().replace(|character: char| character.is_control() && character != '\n', "\u{FFFD}")
}
