//! What is wrong with a save file.

use tictactoe_shared::{Level, Mark, RulesError, SaveError};

use crate::i18n::{Message, t};

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::TooLarge => t!(save_error_too_large),
            SaveError::Encoding(_) => t!(save_error_encoding),
            SaveError::Empty => t!(save_error_empty),
            SaveError::Syntax(detail) => t!(save_error_syntax, detail),
            SaveError::NotARow { line, quoted } => t!(save_error_not_a_row, line, quoted),
            SaveError::TooShort => t!(save_error_too_short),
            SaveError::SeveralBlocks => t!(save_error_several_blocks),
            SaveError::NotAnObject => t!(save_error_not_an_object),
            SaveError::FormatNotANumber => t!(save_error_format),
            SaveError::NewerFormat { found, newest } => t!(save_error_newer_format, found, newest),
            SaveError::Rules(error) => error.into(),
            SaveError::BoardMissing => t!(save_error_board_missing),
            SaveError::BoardNotRows => t!(save_error_board_not_rows),
            SaveError::RowCount { expected, found } => t!(save_error_row_count, expected, found),
            SaveError::RowLength { row, expected, found } => t!(save_error_row_length, row, expected, found),
            SaveError::SquareCount { expected, found } => t!(save_error_square_count, expected, found),
            SaveError::UnknownSquare { row, quoted } => t!(save_error_unknown_square, row, quoted),
            SaveError::UnclearNumber(number) => t!(save_error_unclear_number, number = number.to_string()),
            SaveError::TurnMissing => t!(save_error_turn_missing),
            SaveError::TurnUnsettled => t!(save_error_turn_unsettled),
            SaveError::TurnNotAnObject => t!(save_error_turn_not_an_object),
            SaveError::TurnPlayer => t!(save_error_turn_player),
            SaveError::TurnMark => t!(save_error_turn_mark),
            SaveError::MovesMissing => t!(save_error_moves_missing),
            SaveError::MovesNotNumbers => t!(save_error_moves_not_numbers),
            SaveError::IllegalMove { number, cause } => {
                t!(save_error_illegal_move, number, cause = Self::from(cause))
            }
            SaveError::MovesDisagree { square, by_moves, on_board } => {
                let cell = |cell: Option<Mark>| cell.map_or("none".to_owned(), |mark| mark.to_string());
                t!(save_error_moves_disagree, square, by_moves = cell(by_moves), on_board = cell(on_board))
            }
            SaveError::UnevenCounts { next, of_next, of_previous } => {
                t!(save_error_uneven_counts, next, of_next, previous = next.other(), of_previous)
            }
            SaveError::WrongTurn { next, of_next, of_previous } => {
                t!(save_error_wrong_turn, next, of_next, previous = next.other(), of_previous)
            }
            SaveError::BothHaveLines => t!(save_error_both_have_lines),
            SaveError::MoveAfterLine { next } => {
                t!(save_error_move_after_line, next, previous = next.other())
            }
            SaveError::SeparateLines(mark) => t!(save_error_separate_lines, mark),
            SaveError::Unplayable(cause) => cause.into(),
            SaveError::Name(cause) => cause.into(),
            SaveError::NameNotText => t!(save_error_name_not_text),
            SaveError::PlayersNotTwo => t!(save_error_players_not_two),
            SaveError::PlayerNotAnObject => t!(save_error_player_not_an_object),
            SaveError::TwoComputers => t!(save_error_two_computers),
            SaveError::UnknownLevel(_) => {
                t!(
                    save_error_unknown_level,
                    levels = Level::ALL.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::NotAnObject => t!(save_error_rules_not_an_object),
            RulesError::UnknownPreset { known } => t!(save_error_rules_name, names = known.join(", ")),
            RulesError::UnknownKind => t!(save_error_rules_kind),
            RulesError::UnknownField { quoted, known } => {
                t!(save_error_rules_field, quoted, known = known.join(", "))
            }
            RulesError::MisereNotBoolean => t!(save_error_rules_misere),
            RulesError::NotANumber { field, least, most } => {
                t!(save_error_rules_number, field = field.to_owned(), least, most)
            }
            RulesError::OutOfRange { field, least, most, value } => {
                t!(save_error_rules_range, field = field.to_owned(), least, most, value)
            }
        }
    }
}
