//! Playing by typing, as in the terminal: a square, -1, -2, Y and N.

use leptos::prelude::*;
use tictactoe_shared::{Rules, Square, coordinates};

use super::typing::{self, Typed};
use crate::{
    board,
    i18n::{Message, t},
    notice::use_notices,
};

/// A key that does not name a square.
#[derive(Clone, Copy)]
pub enum KeyCommand {
    Save,
    Load,
    Answer { wants_another: bool },
    Help,
}

/// Makes the keys work for as long as the calling component lives.
pub fn handle_keys(rules: Rules, on_choose: Callback<Square>, on_command: Callback<KeyCommand>) {
    let (notices, is_large) = (use_notices(), coordinates::are_shown(rules));
    let go_to = move |square: Result<Square, Message>| match square {
        Ok(square) if is_large => board::focus_square(square.index()),
        Ok(square) => on_choose.run(square),
        Err(cause) => {
            // The first keys may have led to a square that was not meant.
            if is_large {
                board::focus_no_square();
            }
            notices.show_error(cause);
        }
    };
    let handle = move |typed| match typed {
        Typed::Yes => on_command.run(KeyCommand::Answer { wants_another: true }),
        Typed::No => on_command.run(KeyCommand::Answer { wants_another: false }),
        Typed::Help => on_command.run(KeyCommand::Help),
        Typed::Number(-1) => on_command.run(KeyCommand::Save),
        Typed::Number(-2) => on_command.run(KeyCommand::Load),
        Typed::Number(number) => go_to(rules.square(number).map_err(Message::from)),
        Typed::Coordinate(name) => {
            go_to(coordinates::square_named(rules, &name).ok_or(t!(error_no_such_coordinate, name)))
        }
    };
    typing::listen(is_large, Callback::new(handle));
}
