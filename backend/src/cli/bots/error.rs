//! What can be wrong with a bot's program, in words that a beginner can act on.

use std::{
    ffi::OsString,
    fmt,
    io::{self, ErrorKind},
    path::Path,
    process::ExitStatus,
    time::Duration,
};

use tictactoe_shared::{PlayError, Position, bot::BadSquare};

use crate::{cli::diagram::Diagram, printing::counted};

pub const EXIT_CODE: u8 = 2;

const PRINT_ELSEWHERE: &str = "Print nothing but the number, and give input() no prompt. Send anything else to standard error, with\n\
    print(..., file=sys.stderr) in Python or console.error(...) in JavaScript.";

pub struct BotError {
    pub kind: BotErrorKind,
    /// What the program was being asked about.
    pub position: Option<Box<Position>>,
}

pub enum BotErrorKind {
    NotStarted {
        program: OsString,
        cause: io::Error,
    },
    /// `answers` is how many it gave before, if it was being asked for another.
    Ended {
        answers: Option<usize>,
        crash: Option<Crash>,
    },
    Silent {
        limit: Duration,
        unfinished_line: String,
    },
    NotANumber(String),
    ExtraLine(String),
    BadSquare {
        number: i64,
        bad: BadSquare,
    },
}

pub struct Crash {
    pub status: ExitStatus,
    /// The line of its standard error that is likeliest to give the cause.
    pub error_line: Option<String>,
}

impl From<BotErrorKind> for BotError {
    fn from(kind: BotErrorKind) -> Self {
        Self { kind, position: None }
    }
}

impl BotError {
    /// Adds how the program ended, which is known only later.
    pub fn with_crash(mut self, known: Option<Crash>) -> Self {
        if let BotErrorKind::Ended { crash, .. } = &mut self.kind {
            *crash = known;
        }
        self
    }
}

impl fmt::Display for BotError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", self.kind, self.kind.advice())?;
        let depends_on_position = !matches!(self.kind, BotErrorKind::ExtraLine(_));
        let Some(position) = self.position.as_ref().filter(|_| depends_on_position) else { return Ok(()) };
        write!(out, "\n\nIt was to play {} here:\n\n{}", position.turn().mark, Diagram::of(position))
    }
}

impl fmt::Display for BotErrorKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted { program, cause } if cause.kind() == ErrorKind::NotFound => {
                write!(out, "cannot start {program:?}: no such program was found.")
            }
            Self::NotStarted { program, cause } => write!(out, "cannot start {program:?}: {cause}."),
            Self::Ended { crash: Some(Crash { status, error_line }), .. } => {
                let said = error_line.as_ref().map(|words| format!(" after saying {}", quoted(words)));
                write!(out, "your program crashed ({status}){}.", said.unwrap_or_default())
            }
            Self::Ended { answers: Some(0), .. } => write!(out, "your program ended without an answer."),
            Self::Ended { answers: Some(answers), .. } => {
                write!(out, "your program ended after {}.", counted(*answers, "answer"))
            }
            Self::Ended { answers: None, .. } => write!(out, "your program ended while it was still needed."),
            Self::Silent { limit, unfinished_line } if unfinished_line.is_empty() => {
                write!(out, "your program gave no answer within {} s.", limit.as_secs_f64())
            }
            Self::Silent { unfinished_line, .. } => {
                write!(out, "your program printed {} and did not end the line.", quoted(unfinished_line))
            }
            Self::NotANumber(line) => {
                write!(out, "your program printed {}, which is not a square's number.", quoted(line))
            }
            Self::ExtraLine(line) => {
                write!(out, "your program printed more than one line for one turn, such as {}.", quoted(line))
            }
            Self::BadSquare { number, bad } => {
                write!(out, "your program answered {number}, but {}.", bad.error)
            }
        }
    }
}

impl BotErrorKind {
    fn advice(&self) -> String {
        let advice = match self {
            Self::NotStarted { program, .. } if Path::new(program).is_file() => {
                "Put what runs that file before it, as in: -- python3 bot.py. A compiled program needs its path, as in ./bot."
            }
            Self::NotStarted { program, .. } if program.as_encoded_bytes().contains(&b' ') => {
                "Leave out the quotes around the command, as in: -- python3 bot.py"
            }
            Self::NotStarted { .. } => "After -- comes the command that you would type to run your program.",
            Self::Ended { crash: Some(_), .. } => "If it said why, that is just above.",
            Self::Ended { .. } => {
                "It is started only once, so it needs a loop: read a line, print a number, and read the next."
            }
            Self::Silent { unfinished_line, .. } if unfinished_line.is_empty() => {
                "See that it prints its answer to each line as that comes, and has no endless loop.\n\
                 In most languages but Python and JavaScript, flush the output too. If it is only slow, raise --timeout."
            }
            Self::Silent { .. } => "Print the number alone, with a line break after it.",
            Self::NotANumber(line) if ["None", "undefined", "null", "nil"].contains(&line.as_str()) => {
                "It found no move. Check that every path through your code returns one."
            }
            Self::NotANumber(line) if is_pair(line) => {
                "If those are a row and a column, counted from 0, print row * width + column + 1."
            }
            Self::NotANumber(line) if line.parse::<f64>().is_ok() => "Print a whole number, such as 5.",
            Self::NotANumber(_) | Self::ExtraLine(_) => PRINT_ELSEWHERE,
            Self::BadSquare { bad, .. } => return advice_on(*bad),
        };
        advice.to_owned()
    }
}

fn advice_on(bad: BadSquare) -> String {
    let counting = match bad.error {
        PlayError::NoSuchSquare { number: 0, .. } => {
            " Squares count from 1, not from 0, so add 1 to an index."
        }
        _ if bad.fits_counting_from_zero => " If you count squares from 0, add 1.",
        _ => "",
    };
    format!("Answer with one of the numbers in the game's \"legal\" list.{counting}")
}

/// Such as `(1, 2)`.
fn is_pair(line: &str) -> bool {
    let parts = Vec::from_iter(line.split(['(', ')', '[', ']', ',', ' ']).filter(|part| !part.is_empty()));
    parts.len() == 2 && parts.iter().all(|part| part.parse::<u8>().is_ok())
}

/// Short, and with any control character spelled out.
fn quoted(line: &str) -> String {
    const SHOWN: usize = 80;
    let rest = if line.chars().nth(SHOWN).is_some() { "..." } else { "" };
    format!("{:?}{rest}", String::from_iter(line.chars().take(SHOWN)))
}
