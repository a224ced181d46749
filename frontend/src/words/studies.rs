//! Why something cannot go on the free board, or how it was made to fit.

use tictactoe_shared::{
    Grid,
    internal::study::{Alteration, LinkFault, RecordFault, SetUpFault},
};

use super::{errors::illegal_move, games::game_name};
use crate::text::{Argument, Message, t};

impl From<LinkFault> for Message {
    fn from(fault: LinkFault) -> Self {
        match fault {
            LinkFault::LaterVersion => t!(game_unreadable),
            LinkFault::Damaged => t!(link_damaged),
        }
    }
}

impl From<RecordFault> for Message {
    fn from(fault: RecordFault) -> Self {
        match fault {
            RecordFault::Empty => t!(record_empty),
            RecordFault::TooLarge => t!(record_too_large),
            RecordFault::NoSuchSquare { number, quoted, rules } => {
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
            RecordFault::Illegal { number, cause, rules } => {
                t!(record_illegal, number, game = game_name(rules), cause = illegal_move(rules, cause))
            }
            RecordFault::PsqHeading => {
                t!(psq_heading, example = Argument::Code("Piskvorky 15x15".to_owned()))
            }
            RecordFault::PsqLine { line, quoted } => t!(psq_line, line, quoted = Argument::Code(quoted)),
            RecordFault::PsqTooWide { width, height } => {
                t!(psq_too_wide, width, height, most = Grid::MAX_SIDE)
            }
            RecordFault::Link(fault) => fault.into(),
            RecordFault::OtherLink => t!(record_other_link),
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

impl From<SetUpFault> for Message {
    fn from(fault: SetUpFault) -> Self {
        match fault {
            SetUpFault::TooMany { mark, excess } => t!(set_up_too_many, mark, other = mark.other(), excess),
            SetUpFault::PlayAfterEnd => t!(set_up_play_after_end),
            SetUpFault::NoOrder => t!(set_up_no_order),
        }
    }
}
