//! Why something cannot go on the free board, or how it was made to fit.

use tictactoe_shared::Grid;

use super::{
    link::LinkError,
    record::{Alteration, RecordError},
    set_up::SetUpError,
};
use crate::i18n::{Argument, Message, game_name, illegal_move, t};

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::LaterVersion => t!(game_unreadable),
            LinkError::Damaged => t!(link_damaged),
        }
    }
}

impl From<RecordError> for Message {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Empty => t!(record_empty),
            RecordError::TooLarge => t!(record_too_large),
            RecordError::NoSuchSquare { number, quoted, rules } => {
                let may_fit_elsewhere = quoted.parse::<usize>().is_ok_and(|square| square > rules.size());
                let first = t!(
                    record_no_such_square,
                    number,
                    quoted = Argument::Code(quoted),
                    game = game_name(rules)
                );
                if may_fit_elsewhere {
                    t!(two_sentences, first, second = t!(record_choose_game))
                } else {
                    first
                }
            }
            RecordError::Illegal { number, cause, rules } => {
                t!(record_illegal, number, game = game_name(rules), cause = illegal_move(rules, cause))
            }
            RecordError::PsqHeading => {
                t!(psq_heading, example = Argument::Code("Piskvorky 15x15".to_owned()))
            }
            RecordError::PsqLine { line, quoted } => t!(psq_line, line, quoted = Argument::Code(quoted)),
            RecordError::PsqTooWide { width, height } => {
                t!(psq_too_wide, width, height, most = Grid::MAX_SIDE)
            }
            RecordError::Link(error) => error.into(),
            RecordError::OtherLink => t!(record_other_link),
        }
    }
}

impl From<Alteration> for Message {
    fn from(alteration: Alteration) -> Self {
        match alteration {
            Alteration::Trimmed { width, height } => t!(psq_trimmed, width, height),
            Alteration::EndedEarly { moves } => t!(psq_ended_early, moves),
        }
    }
}

impl From<SetUpError> for Message {
    fn from(error: SetUpError) -> Self {
        match error {
            SetUpError::TooMany { mark, excess } => t!(set_up_too_many, mark, other = mark.other(), excess),
            SetUpError::PlayAfterEnd => t!(set_up_play_after_end),
            SetUpError::NoOrder => t!(set_up_no_order),
        }
    }
}
