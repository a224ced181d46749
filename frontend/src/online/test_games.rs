//! Snapshots of online games for the native tests.

use serde_json::{Value, json};
use tictactoe_shared::{
    Rules,
    protocol::{Game, Status},
};

/// Ann's view of her Classic game against Cy, with these fields changed. She is player 1, and starts.
///
/// The status and the turn follow from the other fields.
pub fn game(changes: Value) -> Game {
    let mut fields = json!({
        "id": "GAME", "url": "", "version": 5, "status": "playing", "rules": Rules::CLASSIC,
        "players": [{"name": "Ann", "mark": "X"}, {"name": "Cy", "mark": "O"}], "first": 1, "you": 1,
        "board": [], "moves": [], "legal": [], "rematch": {"asked": []}, "score": {"wins": [0, 0], "draws": 0},
        "quick_match": false, "updated_at": "", "takebacks": 0, "given_moves": 0, "fair_start": false,
    });
    fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let mut game: Game = serde_json::from_value(fields).unwrap();
    if game.result.is_some() {
        game.status = Status::Finished;
    } else if game.players.contains(&None) {
        game.status = Status::Waiting;
    } else {
        game.turn = game.position().map(|position| position.turn());
    }
    game
}

/// A `result` that Ann has won.
pub fn ann_won() -> Value {
    json!({"winner": 1, "reason": "resigned", "line": []})
}

/// A `result` with no winner.
pub fn ended_by(reason: &str) -> Value {
    json!({"reason": reason, "line": []})
}

/// The `players` of an invite.
pub fn ann_alone() -> Value {
    json!([{"name": "Ann", "mark": "X"}, null])
}

/// The `players` of a game against the computer.
pub fn ann_and_computer() -> Value {
    json!([{"name": "Ann", "mark": "X"}, {"name": "Computer", "mark": "O", "computer": "best"}])
}
