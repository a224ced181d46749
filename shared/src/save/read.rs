//! Reads a save field by field, so that each refusal can say what to correct.

use serde::Deserialize;
use serde_json::Value;

use super::{Contestant, FORMAT, Save, board, error::SaveError, order};
use crate::{
    Mark, Name, Player, Position, Rules, Start, Turn,
    code::is_well_formed_id,
    game_result::{GameResult, Reason},
    json_text::whole_number,
};

pub(super) fn save(json: &Value) -> Result<Save, SaveError> {
    if !json.is_object() {
        return Err(SaveError::NotAnObject);
    }
    let rules = rules(json)?;
    let cells = board::cells(field(json, "board"), rules)?;
    let turn = turn(field(json, "turn").ok_or(SaveError::TurnMissing)?)?;
    let position = match (field(json, "moves"), rules) {
        (Some(moves), _) => replay(moves, rules, &cells, turn)?,
        (None, Rules::Grid(grid)) => order::position_from_cells(grid, &cells, turn)?,
        (None, Rules::Ultimate) => return Err(SaveError::MovesMissing),
    };
    let mut save = Save::new(position);
    if let Some(name) = name(json)? {
        save.name = name;
    }
    if let Some(list) = field(json, "players") {
        save.players = players(list)?;
    }
    // Files may have fields of these names that mean something else, from when they were unknown.
    save.you = player(&json["you"]);
    let given_moves = whole_number(&json["given_moves"]).and_then(|count| count.try_into().ok());
    save.given_moves = given_moves.filter(|&count| count <= save.position.moves().len()).unwrap_or(0);
    save.set_result(result(&json["result"]));
    save.game = json["game"].as_str().filter(|id| is_well_formed_id(id)).map(str::to_owned);
    Ok(save)
}

fn result(json: &Value) -> Option<GameResult> {
    let reason = Reason::deserialize(&json["reason"]).ok()?;
    Some(GameResult { winner: player(&json["winner"]), reason, line: Vec::new() })
}

/// Checks the format first, since a newer one may have changed any other field.
pub(super) fn rules(json: &Value) -> Result<Rules, SaveError> {
    check_format(field(json, "format"))?;
    let rules = field(json, "rules").map_or(Ok(Rules::CLASSIC), Rules::from_save);
    rules.map_err(SaveError::Rules)
}

/// A field's value, where `null` counts as absent.
pub(super) fn field<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    json.get(name).filter(|value| !value.is_null())
}

fn check_format(format: Option<&Value>) -> Result<(), SaveError> {
    match format.map_or(Some(FORMAT), whole_number) {
        Some(1..=FORMAT) => Ok(()),
        Some(0) | None => Err(SaveError::FormatNotANumber),
        Some(found) => Err(SaveError::NewerFormat { found, newest: FORMAT }),
    }
}

fn turn(json: &Value) -> Result<Turn, SaveError> {
    if !json.is_object() {
        return Err(SaveError::TurnNotAnObject);
    }
    let player = player(&json["player"]);
    let mark = json["mark"].as_str().and_then(|text| text.parse().ok());
    Ok(Turn { player: player.ok_or(SaveError::TurnPlayer)?, mark: mark.ok_or(SaveError::TurnMark)? })
}

fn player(json: &Value) -> Option<Player> {
    whole_number(json)?.try_into().ok()
}

fn replay(moves: &Value, rules: Rules, cells: &[Option<Mark>], turn: Turn) -> Result<Position, SaveError> {
    let moves = moves.as_array().ok_or(SaveError::MovesNotNumbers)?;
    let mut position = Position::new(rules, Start::leading_to(turn, moves.len()));
    for (number, square) in (1..).zip(moves) {
        let square = whole_number(square).and_then(|square| square.try_into().ok());
        rules
            .square(square.ok_or(SaveError::MovesNotNumbers)?)
            .and_then(|square| position.play(square))
            .map_err(|cause| SaveError::IllegalMove { number, cause })?;
    }
    for square in rules.squares() {
        let (by_moves, on_board) = (position.cells()[square.index()], cells[square.index()]);
        if by_moves != on_board {
            return Err(SaveError::MovesDisagree { square, by_moves, on_board });
        }
    }
    Ok(position)
}

fn name(owner: &Value) -> Result<Option<Name>, SaveError> {
    let Some(name) = field(owner, "name") else { return Ok(None) };
    Ok(Name::parse(name.as_str().ok_or(SaveError::NameNotText)?)?)
}

fn players(list: &Value) -> Result<[Contestant; 2], SaveError> {
    let Some([one, two]) = list.as_array().map(Vec::as_slice) else {
        return Err(SaveError::PlayersNotTwo);
    };
    let players = [contestant(one, Player::One)?, contestant(two, Player::Two)?];
    if players.iter().all(|player| player.computer.is_some()) {
        return Err(SaveError::TwoComputers);
    }
    Ok(players)
}

fn contestant(json: &Value, player: Player) -> Result<Contestant, SaveError> {
    if !json.is_object() && !json.is_null() {
        return Err(SaveError::PlayerNotAnObject);
    }
    let name = name(json)?;
    let Some(level) = field(json, "computer") else { return Ok(Contestant::person(player, name)) };
    let level = level.as_str().unwrap_or_default().parse().map_err(SaveError::UnknownLevel)?;
    let computer = Contestant::computer(level);
    Ok(Contestant { name: name.unwrap_or(computer.name), ..computer })
}
