//! A position in a stored game. Reading replays the moves, so a damaged row cannot become a game.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tictactoe_shared::{Position, Rules, Square, Start};

#[derive(Serialize, Deserialize)]
struct StoredPosition<'a> {
    rules: Rules,
    start: Start,
    moves: Cow<'a, [Square]>,
}

pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    StoredPosition { rules: position.rules(), start: position.start(), moves: position.moves().into() }
        .serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let StoredPosition { rules, start, moves } = StoredPosition::deserialize(deserializer)?;
    Position::from_moves(rules, start, &moves).map_err(de::Error::custom)
}
