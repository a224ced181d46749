//! Reads a save field by field, so that each refusal can say what to mend.

use serde_json::Value;

use super::{Contestant, FORMAT, Save, SaveError, board, invalid, order};
use crate::{Mark, Name, Player, Position, Rules, Start, Turn, json_text::whole_number};

pub(super) fn save(json: &Value) -> Result<Save, SaveError> {
    if !json.is_object() {
        return Err(invalid("a save is a JSON object with a `board` and a `turn`"));
    }
    // First, since a newer format may have changed any other field.
    check_format(field(json, "format"))?;
    let rules = field(json, "rules").map_or(Ok(Rules::CLASSIC), Rules::from_save).map_err(invalid)?;
    let cells = board::cells(field(json, "board"), rules)?;
    let turn = turn(field(json, "turn"))?;
    let position = match (field(json, "moves"), rules) {
        (Some(moves), _) => replay(moves, rules, &cells, turn)?,
        (None, Rules::Grid(grid)) => order::work_out(grid, &cells, turn)?,
        (None, Rules::Ultimate) => return Err(invalid("`moves` is missing, and an Ultimate save needs it")),
    };
    let mut save = Save::new(position);
    if let Some(name) = name(json)? {
        save.name = name;
    }
    if let Some(list) = field(json, "players") {
        save.players = players(list)?;
    }
    Ok(save)
}

/// A field's value, where `null` counts as absent.
fn field<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    json.get(name).filter(|value| !value.is_null())
}

fn check_format(format: Option<&Value>) -> Result<(), SaveError> {
    match format.map_or(Some(FORMAT), whole_number) {
        Some(1..=FORMAT) => Ok(()),
        Some(0) | None => Err(invalid("`format` must be a whole number, from 1")),
        Some(newer) => Err(invalid(format!(
            "its `format` is {newer}, from a newer version of the game; this one reads up to {FORMAT}"
        ))),
    }
}

fn turn(json: Option<&Value>) -> Result<Turn, SaveError> {
    const EXAMPLE: &str = r#"such as {"player": 1, "mark": "X"}"#;
    let json =
        json.ok_or_else(|| invalid(format!("`turn` is missing: it says who is to move, {EXAMPLE}")))?;
    if !json.is_object() {
        return Err(invalid(format!("`turn` must be an object, {EXAMPLE}")));
    }
    let player = whole_number(&json["player"]).and_then(|number| number.try_into().ok());
    let mark = json["mark"].as_str().and_then(|text| text.parse().ok());
    Ok(Turn {
        player: player.ok_or_else(|| invalid("`turn.player` must be the number 1 or 2"))?,
        mark: mark.ok_or_else(|| invalid("`turn.mark` must be \"X\" or \"O\""))?,
    })
}

fn replay(moves: &Value, rules: Rules, cells: &[Option<Mark>], turn: Turn) -> Result<Position, SaveError> {
    let not_numbers = || invalid("`moves` must be a list of square numbers");
    let moves = moves.as_array().ok_or_else(not_numbers)?;
    let mut position = Position::new(rules, Start::leading_to(turn, moves.len()));
    for (ply, number) in moves.iter().enumerate() {
        rules
            .square(whole_number(number).and_then(|number| number.try_into().ok()).ok_or_else(not_numbers)?)
            .and_then(|square| position.play(square))
            .map_err(|cause| invalid(format!("move {} of `moves` cannot be played: {cause}", ply + 1)))?;
    }
    let describe = |cell: Option<Mark>| cell.map_or("empty".to_owned(), |mark| mark.to_string());
    match rules.squares().find(|square| position.cells()[square.index()] != cells[square.index()]) {
        None => Ok(position),
        Some(square) => Err(invalid(format!(
            "`moves` and `turn` disagree with `board`: they make square {square} {}, but there it is {}",
            describe(position.cells()[square.index()]),
            describe(cells[square.index()]),
        ))),
    }
}

fn name(owner: &Value) -> Result<Option<Name>, SaveError> {
    let Some(name) = field(owner, "name") else { return Ok(None) };
    Ok(Name::parse(name.as_str().ok_or_else(|| invalid("a `name` must be text"))?)?)
}

fn players(list: &Value) -> Result<[Contestant; 2], SaveError> {
    let Some([one, two]) = list.as_array().map(Vec::as_slice) else {
        return Err(invalid("`players` must be a list of two"));
    };
    let players = [contestant(one, Player::One)?, contestant(two, Player::Two)?];
    if players.iter().all(|player| player.computer.is_some()) {
        return Err(invalid("only one of the `players` can be a computer"));
    }
    Ok(players)
}

fn contestant(json: &Value, player: Player) -> Result<Contestant, SaveError> {
    if !json.is_object() && !json.is_null() {
        return Err(invalid(r#"each of the `players` must be an object, such as {"name": "Ann"}"#));
    }
    let name = name(json)?;
    let Some(level) = field(json, "computer") else { return Ok(Contestant::person(player, name)) };
    let level = level.as_str().unwrap_or_default().parse();
    let computer =
        Contestant::computer(level.map_err(|cause| invalid(format!("`computer` is unknown: {cause}")))?);
    Ok(Contestant { name: name.unwrap_or(computer.name), ..computer })
}
