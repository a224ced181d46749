//! What the workshop says of a bot.

use tictactoe_shared::{
    Hint, Idea, Rules, Square,
    bot::{
        check::{MistakeExample, Report},
        online::SessionError,
    },
    coordinates,
    protocol::ErrorCode,
};

use super::sandbox::{LIMIT_SECONDS, SandboxError};
use crate::{
    api::ApiError,
    coach,
    i18n::{Argument, Message, t},
    platform::locale::local_number,
    tournament,
};

impl From<SandboxError> for Message {
    fn from(error: SandboxError) -> Self {
        match error {
            SandboxError::Unavailable => t!(bot_unavailable),
            SandboxError::Threw { message, line: None } => t!(bot_threw, error = Argument::Code(message)),
            SandboxError::Threw { message, line: Some(line) } => {
                t!(bot_threw_on_line, line, error = Argument::Code(message))
            }
            SandboxError::NoChoose => {
                t!(bot_has_no_choose, example = Argument::Code("function choose(game) {".to_owned()))
            }
            SandboxError::TooSlow => t!(bot_too_slow, seconds = LIMIT_SECONDS),
            SandboxError::NotANumber(value) if ["undefined", "null"].contains(&value.as_str()) => {
                t!(bot_returned_nothing)
            }
            SandboxError::NotANumber(value) => t!(bot_returned_no_number, value = Argument::Code(value)),
            SandboxError::BadSquare { number, bad } => {
                let first = t!(bot_bad_square, number, cause = Self::from(bad.error));
                if bad.fits_counting_from_zero {
                    t!(two_sentences, first, second = t!(bot_counts_from_zero))
                } else {
                    first
                }
            }
        }
    }
}

/// Why the bot no longer plays online.
pub fn session_error(error: SessionError<SandboxError>) -> Message {
    match error {
        SessionError::Bot(error) => error.into(),
        SessionError::UnknownCode => t!(bot_unknown_code),
        SessionError::Server(error) => match ApiError::from(error) {
            error if error.is(ErrorCode::GameFull) => t!(bot_seat_taken),
            error if error.is(ErrorCode::Removed) => t!(bot_was_removed),
            error if error.is(ErrorCode::AlreadyStarted) => t!(bot_round_robin_has_started),
            error => tournament::error_message(error),
        },
        // The page names no rules, so a code's cannot be other ones.
        SessionError::Unreadable | SessionError::OtherRules(_) => t!(error_unreadable),
    }
}

pub fn headline(report: &Report) -> Message {
    let mistakes = report.mistakes();
    let (count, positions) = (local_number(mistakes), local_number(report.positions));
    if report.is_sample() {
        t!(bot_report_sample, mistakes, count, positions)
    } else {
        t!(bot_report_all, mistakes, count, positions)
    }
}

/// A bot knows a square by its number, and people find it on a large board by its coordinates.
fn name_of(rules: Rules, square: Square) -> String {
    if coordinates::are_shown(rules) {
        t!(bot_square, number = square, name = coordinates::name_of(rules, square)).to_string()
    } else {
        square.to_string()
    }
}

/// What the bot did, what comes of it, and what was better.
pub fn mistake(&MistakeExample { ref position, played, better, refutation }: &MistakeExample) -> Message {
    let (rules, mark) = (position.rules(), position.turn().mark);
    let mut first = t!(bot_took, mark, square = name_of(rules, played));
    if let Some(Hint { square, idea, .. }) = refutation {
        let (mark, square) = (mark.other(), name_of(rules, square));
        let second = match idea {
            Idea::WinsNow => t!(bot_then_wins, mark, square),
            Idea::Forks => t!(bot_then_forks, mark, square),
            _ => t!(bot_then_forces_win, mark, square),
        };
        first = t!(two_sentences, first, second);
    }
    t!(
        two_sentences,
        first,
        second = t!(bot_better_was, hint = coach::hint(better, name_of(rules, better.square)))
    )
}
