//! What is wrong with a save file.

use tictactoe_shared::{Level, Mark, RulesFault, SaveFault};

use crate::text::{Message, t};

impl From<SaveFault> for Message {
    fn from(fault: SaveFault) -> Self {
        match fault {
            SaveFault::TooLarge => t!(fault_too_large),
            SaveFault::Encoding(_) => t!(fault_encoding),
            SaveFault::Empty => t!(fault_empty),
            SaveFault::Syntax(detail) => t!(fault_syntax, detail),
            SaveFault::NotARow { line, quoted } => t!(fault_not_a_row, line, quoted),
            SaveFault::TooShort => t!(fault_too_short),
            SaveFault::SeveralBlocks => t!(fault_several_blocks),
            SaveFault::NotAnObject => t!(fault_not_an_object),
            SaveFault::FormatNotANumber => t!(fault_format),
            SaveFault::NewerFormat { found, newest } => t!(fault_newer_format, found, newest),
            SaveFault::Rules(fault) => fault.into(),
            SaveFault::BoardMissing => t!(fault_board_missing),
            SaveFault::BoardNotRows => t!(fault_board_not_rows),
            SaveFault::RowCount { expected, found } => t!(fault_row_count, expected, found),
            SaveFault::RowLength { row, expected, found } => t!(fault_row_length, row, expected, found),
            SaveFault::SquareCount { expected, found } => t!(fault_square_count, expected, found),
            SaveFault::UnknownSquare { row, quoted } => t!(fault_unknown_square, row, quoted),
            SaveFault::UnclearNumber(number) => t!(fault_unclear_number, number = number.to_string()),
            SaveFault::TurnMissing => t!(fault_turn_missing),
            SaveFault::TurnUnsettled => t!(fault_turn_unsettled),
            SaveFault::TurnNotAnObject => t!(fault_turn_not_an_object),
            SaveFault::TurnPlayer => t!(fault_turn_player),
            SaveFault::TurnMark => t!(fault_turn_mark),
            SaveFault::MovesMissing => t!(fault_moves_missing),
            SaveFault::MovesNotNumbers => t!(fault_moves_not_numbers),
            SaveFault::IllegalMove { number, cause } => {
                t!(fault_illegal_move, number, cause = Self::from(cause))
            }
            SaveFault::MovesDisagree { square, by_moves, on_board } => {
                let cell = |cell: Option<Mark>| cell.map_or("none".to_owned(), |mark| mark.to_string());
                t!(fault_moves_disagree, square, by_moves = cell(by_moves), on_board = cell(on_board))
            }
            SaveFault::UnevenCounts { next, of_next, of_previous } => {
                t!(fault_uneven_counts, next, of_next, previous = next.other(), of_previous)
            }
            SaveFault::WrongTurn { next, of_next, of_previous } => {
                t!(fault_wrong_turn, next, of_next, previous = next.other(), of_previous)
            }
            SaveFault::BothHaveLines => t!(fault_both_have_lines),
            SaveFault::MoveAfterLine { next } => t!(fault_move_after_line, next, previous = next.other()),
            SaveFault::SeparateLines(mark) => t!(fault_separate_lines, mark),
            SaveFault::Unplayable(cause) => cause.into(),
            SaveFault::Name(cause) => cause.into(),
            SaveFault::NameNotText => t!(fault_name_not_text),
            SaveFault::PlayersNotTwo => t!(fault_players_not_two),
            SaveFault::PlayerNotAnObject => t!(fault_player_not_an_object),
            SaveFault::TwoComputers => t!(fault_two_computers),
            SaveFault::UnknownLevel(_) => {
                t!(
                    fault_unknown_level,
                    levels = Level::ALL.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

impl From<RulesFault> for Message {
    fn from(fault: RulesFault) -> Self {
        match fault {
            RulesFault::NotAnObject => t!(fault_rules_not_an_object),
            RulesFault::UnknownKind => t!(fault_rules_kind),
            RulesFault::UnknownField { quoted, known } => {
                t!(fault_rules_field, quoted, known = known.join(", "))
            }
            RulesFault::MisereNotBoolean => t!(fault_rules_misere),
            RulesFault::NotANumber { field, least, most } => {
                t!(fault_rules_number, field = field.to_owned(), least, most)
            }
            RulesFault::OutOfRange { field, least, most, value } => {
                t!(fault_rules_range, field = field.to_owned(), least, most, value)
            }
        }
    }
}
