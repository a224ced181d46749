//! Why a move or a name was refused.

use tictactoe_shared::{Name, NameError, PlayError, Rules, coordinates::name_of};

use super::{message::Message, t};

/// Why a move is refused, with its square as people see it on this board.
pub fn illegal_move(rules: Rules, error: PlayError) -> Message {
    match error {
        PlayError::SquareTaken(square) => t!(error_square_taken, square = name_of(rules, square)),
        PlayError::WrongBoard(square) => t!(error_wrong_board, square = name_of(rules, square)),
        _ => error.into(),
    }
}

/// With its square as a number, as bots and save files have it.
impl From<PlayError> for Message {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::GameOver => t!(error_game_over),
            PlayError::NoSuchSquare { number, squares } => t!(error_no_such_square, number, squares),
            PlayError::SquareTaken(square) => t!(error_square_taken, square),
            PlayError::WrongBoard(square) => t!(error_wrong_board, square),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        match error {
            NameError::TooLong(length) => t!(error_name_too_long, most = Name::MAX_CHARACTERS, length),
            NameError::Control(control) => {
                t!(error_name_control, character = format!("U+{:04X}", u32::from(control)))
            }
            _ => t!(error_name_blank),
        }
    }
}
