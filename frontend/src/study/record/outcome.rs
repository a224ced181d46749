//! The result of reading a record, and its errors.

use tictactoe_shared::{PlayError, Rules, is_unsafe_to_show};

use crate::study::{lines::Study, link::LinkError};

const MAX_QUOTED_CHARACTERS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub study: Study,
    pub alterations: Vec<Alteration>,
}

/// How a `.psq` record had to be changed to fit our rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alteration {
    /// Its board is larger than any of ours, so empty rows and columns were left off.
    Trimmed { width: usize, height: usize },
    /// It goes on after a line, since its rules count only exactly five.
    EndedEarly { moves: usize },
}

/// Moves and lines of text are numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordError {
    Empty,
    TooLarge,
    NoSuchSquare {
        number: usize,
        quoted: String,
        rules: Rules,
    },
    Illegal {
        number: usize,
        cause: PlayError,
        rules: Rules,
    },
    PsqHeading,
    PsqLine {
        line: usize,
        quoted: String,
    },
    PsqTooWide {
        width: usize,
        height: usize,
    },
    Link(LinkError),
    /// A link that Share did not make, such as an invite.
    OtherLink,
}

/// Enough of the wrong text to find it by.
pub fn quote(text: &str) -> String {
    text.chars().filter(|character| !is_unsafe_to_show(*character)).take(MAX_QUOTED_CHARACTERS).collect()
}
