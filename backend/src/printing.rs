//! Writes to the terminal. A closed pipe is no reason to abandon a command, so that is not an error.

use std::{
    fmt::Display,
    io::{self, Write},
};

pub fn print_line(text: impl Display) {
    let _ = writeln!(io::stdout(), "{}", sanitized(&text));
}

/// On standard error, like [`print_error`].
pub fn print_to_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", sanitized(&text));
}

pub fn print_error(cause: impl Display) {
    print_to_stderr(format_args!("tictactoe: {cause}"));
}

/// Such as `4,520 positions`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{} {noun}{}", indicatif::HumanCount(count as u64), if count == 1 { "" } else { plural })
}

/// A server's words, or a player's, must not steer the terminal.
fn sanitized(text: &impl Display) -> String {
    text.to_string().replace(|character: char| character.is_control() && character != '\n', "\u{FFFD}")
}
