//! Fills in what a save leaves out of its `turn`.

use serde_json::{Value, json};

use super::symbol::Symbol;
use crate::{
    Mark, Player,
    save::{Save, error::SaveError, read},
};

/// Without a mark, the save is read with each in turn, and `next` decides if it holds with both.
pub(super) fn complete_and_read(mut json: Value, next: Option<Mark>) -> Result<Save, SaveError> {
    let (player, mark) = match json["turn"].take() {
        Value::Null => (Value::Null, None),
        Value::Object(mut turn) => {
            let named = turn.remove("mark").filter(|named| !named.is_null());
            let mark = named.map(|named| mark(&named).ok_or(SaveError::TurnMark)).transpose()?;
            (turn.remove("player").unwrap_or_default(), mark)
        }
        named => (Value::Null, Some(mark(&named).ok_or(SaveError::TurnNotAnObject)?)),
    };
    let player = if player.is_null() { json!(first_person(&json)) } else { player };
    let mut read_with = |mark: Mark| {
        json["turn"] = json!({"player": player, "mark": mark});
        read::save(&json)
    };
    if let Some(mark) = mark {
        return read_with(mark);
    }
    match (read_with(Mark::X), read_with(Mark::O)) {
        (Ok(_), Ok(_)) => read_with(next.ok_or(SaveError::TurnUnsettled)?),
        (Ok(save), Err(_)) | (Err(_), Ok(save)) => Ok(save),
        (Err(with_x), Err(with_o)) => Err(std::cmp::max_by_key(with_o, with_x, progress)),
    }
}

fn mark(json: &Value) -> Option<Mark> {
    match Symbol::from_json(json)? {
        Symbol::Mark(mark) => Some(mark),
        Symbol::TypedZero => Some(Mark::O),
        Symbol::Blank | Symbol::Number(_) => None,
    }
}

fn first_person(json: &Value) -> Player {
    if json["players"][0]["computer"].is_null() { Player::One } else { Player::Two }
}

/// How far the reader got. The attempt that got further had the right mark, and names the real cause.
const fn progress(error: &SaveError) -> usize {
    match error {
        SaveError::WrongTurn { .. } => 0,
        SaveError::MoveAfterLine { .. } => 1,
        SaveError::MovesDisagree { square, .. } => square.index(),
        _ => usize::MAX,
    }
}
