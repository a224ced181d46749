//! What is wrong with a save file.

use tictactoe_shared::{Level, Mark, RulesError, SaveError};

use crate::i18n::{Message, t};

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::TooLarge => t!(fault_too_large),
            SaveError::Encoding(_) => t!(fault_encoding),
            SaveError::Empty => t!(fault_empty),
            SaveError::Syntax(detail) => t!(fault_syntax, detail),
            SaveError::NotARow { line, quoted } => t!(fault_not_a_row, line, quoted),
            SaveError::TooShort => t!(fault_too_short),
            SaveError::SeveralBlocks => t!(fault_several_blocks),
            SaveError::NotAnObject => t!(fault_not_an_object),
            SaveError::FormatNotANumber => t!(fault_format),
            SaveError::NewerFormat { found, newest } => t!(fault_newer_format, found, newest),
            SaveError::Rules(error) => error.into(),
            SaveError::BoardMissing => t!(fault_board_missing),
            SaveError::BoardNotRows => t!(fault_board_not_rows),
            SaveError::RowCount { expected, found } => t!(fault_row_count, expected, found),
            SaveError::RowLength { row, expected, found } => t!(fault_row_length, row, expected, found),
            SaveError::SquareCount { expected, found } => t!(fault_square_count, expected, found),
            SaveError::UnknownSquare { row, quoted } => t!(fault_unknown_square, row, quoted),
            SaveError::UnclearNumber(number) => t!(fault_unclear_number, number = number.to_string()),
            SaveError::TurnMissing => t!(fault_turn_missing),
            SaveError::TurnUnsettled => t!(fault_turn_unsettled),
            SaveError::TurnNotAnObject => t!(fault_turn_not_an_object),
            SaveError::TurnPlayer => t!(fault_turn_player),
            SaveError::TurnMark => t!(fault_turn_mark),
            SaveError::MovesMissing => t!(fault_moves_missing),
            SaveError::MovesNotNumbers => t!(fault_moves_not_numbers),
            SaveError::IllegalMove { number, cause } => {
                t!(fault_illegal_move, number, cause = Self::from(cause))
            }
            SaveError::MovesDisagree { square, by_moves, on_board } => {
                let cell = |cell: Option<Mark>| cell.map_or("none".to_owned(), |mark| mark.to_string());
                t!(fault_moves_disagree, square, by_moves = cell(by_moves), on_board = cell(on_board))
            }
            SaveError::UnevenCounts { next, of_next, of_previous } => {
                t!(fault_uneven_counts, next, of_next, previous = next.other(), of_previous)
            }
            SaveError::WrongTurn { next, of_next, of_previous } => {
                t!(fault_wrong_turn, next, of_next, previous = next.other(), of_previous)
            }
            SaveError::BothHaveLines => t!(fault_both_have_lines),
            SaveError::MoveAfterLine { next } => t!(fault_move_after_line, next, previous = next.other()),
            SaveError::SeparateLines(mark) => t!(fault_separate_lines, mark),
            SaveError::Unplayable(cause) => cause.into(),
            SaveError::Name(cause) => cause.into(),
            SaveError::NameNotText => t!(fault_name_not_text),
            SaveError::PlayersNotTwo => t!(fault_players_not_two),
            SaveError::PlayerNotAnObject => t!(fault_player_not_an_object),
            SaveError::TwoComputers => t!(fault_two_computers),
            SaveError::UnknownLevel(_) => {
                t!(
                    fault_unknown_level,
                    levels = Level::ALL.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::NotAnObject => t!(fault_rules_not_an_object),
            RulesError::UnknownKind => t!(fault_rules_kind),
            RulesError::UnknownField { quoted, known } => {
                t!(fault_rules_field, quoted, known = known.join(", "))
            }
            RulesError::MisereNotBoolean => t!(fault_rules_misere),
            RulesError::NotANumber { field, least, most } => {
                t!(fault_rules_number, field = field.to_owned(), least, most)
            }
            RulesError::OutOfRange { field, least, most, value } => {
                t!(fault_rules_range, field = field.to_owned(), least, most, value)
            }
        }
    }
}
