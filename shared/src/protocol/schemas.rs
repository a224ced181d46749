//! OpenAPI schemas for the types whose JSON is not derived from their fields.

use serde_json::{Value, json};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use super::TimeControl;
use crate::{Grid, Level, Name, Player, Rules, Save, Square, rules::MAX_SQUARES};

macro_rules! schema {
    ($type:ty, $json:expr) => {
        impl ToSchema for $type {}
        impl PartialSchema for $type {
            fn schema() -> RefOr<Schema> {
                // The test below shows that each one parses.
                serde_json::from_value($json).unwrap_or_default()
            }
        }
    };
}

fn length(description: &str) -> Value {
    json!({
        "type": "integer", "description": description,
        "minimum": Grid::MIN_SIDE, "maximum": Grid::MAX_SIDE, "default": Grid::MIN_SIDE,
    })
}

schema!(Player, json!({"type": "integer", "enum": [1, 2], "description": "One of the two sides."}));

schema!(
    Square,
    json!({
        "type": "integer", "minimum": 1, "maximum": MAX_SQUARES,
        "description": "A square's number, counted from 1, row by row.",
    })
);

schema!(
    Name,
    json!({
        "type": "string",
        "description": "At most 40 characters once trimmed, with no control characters. Blank means the default.",
    })
);

schema!(
    Rules,
    json!({"oneOf": [
        {
            "type": "object", "title": "Grid", "additionalProperties": false,
            "properties": {
                "kind": {"type": "string", "enum": ["grid"], "default": "grid"},
                "width": length("The number of columns."),
                "height": length("The number of rows."),
                "line": length("How many in a row end the game. At most the longer side."),
                "misere": {"type": "boolean", "default": false, "description": "Whether a line loses."},
            },
        },
        {
            "type": "object", "title": "Ultimate", "additionalProperties": false, "required": ["kind"],
            "properties": {"kind": {"type": "string", "enum": ["ultimate"]}},
        },
    ]})
);

fn seconds(minimum: u32, description: &str) -> Value {
    json!({"type": "integer", "description": description, "minimum": minimum, "maximum": TimeControl::MAX_SECONDS})
}

schema!(
    TimeControl,
    json!({"oneOf": [
        {
            "type": "object", "title": "No limit", "additionalProperties": false, "required": ["kind"],
            "properties": {"kind": {"type": "string", "enum": ["none"]}},
        },
        {
            "type": "object", "title": "For each turn", "additionalProperties": false,
            "required": ["kind", "seconds"],
            "properties": {
                "kind": {"type": "string", "enum": ["turn"]},
                "seconds": seconds(1, "The time for one move."),
            },
        },
        {
            "type": "object", "title": "For the whole game", "additionalProperties": false,
            "required": ["kind", "seconds"],
            "properties": {
                "kind": {"type": "string", "enum": ["total"]},
                "seconds": seconds(1, "Each player's bank of time."),
                "increment": seconds(0, "Added to the bank after each move. 0 unless given."),
            },
        },
    ]})
);

schema!(
    Save,
    json!({
        "type": "object",
        "description": "A position. Grids other than 3×3 need `rules`, and Ultimate needs `moves` too.",
        "required": ["board"],
        "properties": {
            "format": {"type": ["integer", "null"], "minimum": 1},
            "name": {"type": ["string", "null"]},
            "rules": {"oneOf": [{"type": "null"}, {"$ref": "#/components/schemas/Rules"}]},
            "players": {
                "type": ["array", "null"], "minItems": 2, "maxItems": 2,
                "items": {"type": ["object", "null"], "properties": {
                    "name": {"type": ["string", "null"]},
                    "computer": {"type": ["string", "null"], "examples": Level::ALL},
                }},
            },
            "you": {
                "type": ["integer", "null", "number", "string", "boolean", "array", "object"],
                "description": "The player who saved it, 1 or 2, if that is known. Any other value is ignored.",
            },
            "result": {
                "type": ["object", "null", "integer", "number", "string", "boolean", "array"],
                "description": "A game's `result`, if it ended off the board, as by `resigned`. Any other value is ignored.",
            },
            "game": {
                "type": ["string", "null", "integer", "number", "boolean", "array", "object"],
                "description": "The id of the online game that the names come from. Any other value is ignored.",
            },
            "board": {"anyOf": [
                {"type": "array", "items": {"type": "string"}, "description": "The rows, of `X`, `O` and `.`."},
                {
                    "type": ["array", "string"], "items": {},
                    "description": "In a request only: a list of lists, one list of all the squares, or a drawing.",
                },
            ]},
            "turn": {
                "type": ["object", "string", "null"],
                "description": "An answer has `player` and `mark`. A request may give just the mark, \
                    or nothing if the position settles it.",
                "properties": {
                    "player": {"oneOf": [{"type": "null"}, {"$ref": "#/components/schemas/Player"}]},
                    "mark": {"type": ["string", "null"], "description": "`X` or `O`."},
                },
            },
            "moves": {"type": ["array", "null"], "items": {"$ref": "#/components/schemas/Square"}},
            "given_moves": {
                "type": ["integer", "null", "number", "string", "boolean", "array", "object"],
                "description": "How many of the moves only set a position up. Any other value is ignored.",
            },
        },
        "examples": [{"name": "Lunch break", "board": ["O.X", ".O.", "..."], "turn": {"player": 2, "mark": "X"}}],
    })
);

#[test]
fn every_schema_parses() {
    for schema in [
        Player::schema(),
        Square::schema(),
        Name::schema(),
        Rules::schema(),
        Save::schema(),
        TimeControl::schema(),
    ] {
        assert!(schema != RefOr::default());
    }
}
