//! A hosted game as the JSON that the database keeps, in this format and the earlier ones.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    game::model::HostedGame,
    json,
    store::{Document, Result, Upgrade, damaged},
};

/// `G` is a reference when the document is written.
#[derive(Serialize, Deserialize)]
struct GameDocument<G = HostedGame> {
    format: usize,
    game: G,
}

impl Document for GameDocument {
    const FORMAT: usize = 5;
    const UPGRADES: &[Upgrade] =
        &[Upgrade { from: 1, apply: upgrade_format_1 }, Upgrade { from: 4, apply: upgrade_format_4 }];

    fn format(&self) -> usize {
        self.format
    }
}

fn upgrade_format_1(document: &mut Map<String, Value>) -> anyhow::Result<()> {
    let game = document.get_mut("game").and_then(Value::as_object_mut).context("it has no game")?;
    let added = [
        ("given_moves", json!(0)),
        ("takebacks", json!(0)),
        ("clock", Value::Null),
        // In format 1 only the join and moves changed a game under way, so its turn began at its last change.
        ("turn_began_at", json!(game.get("updated_at"))),
        ("series", json!({"id": game.get("id"), "between_strangers": game.get("quick_match")})),
        ("tournament", Value::Null),
        ("fair_start", Value::Null),
    ];
    game.extend(added.map(|(field, value)| (field.to_owned(), value)));
    Ok(())
}

/// A turn without a clock had its start as a time of day. The upgrade is an outage, and starts that turn again.
fn upgrade_format_4(document: &mut Map<String, Value>) -> anyhow::Result<()> {
    let game = document.get_mut("game").and_then(Value::as_object_mut).context("it has no game")?;
    game.remove("turn_began_at");
    let began =
        game.get_mut("clock").and_then(Value::as_object_mut).and_then(|clock| clock.remove("turn_began"));
    game.insert("turn_began".to_owned(), began.unwrap_or(json!(0)));
    Ok(())
}

pub(super) fn encode(game: &HostedGame) -> Result<String> {
    json::to_text(&GameDocument { format: <GameDocument>::FORMAT, game })
        .map_err(|cause| damaged("game", game.id().as_str(), cause))
}

pub fn decode_game(id: &str, document: &str) -> Result<HostedGame> {
    let game = <GameDocument>::read(document).map_err(|cause| damaged("game", id, cause))?.game;
    if game.id().as_str() != id {
        return Err(damaged("game", id, "it has another game's id"));
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Format 1 is in the databases that `tests/binary/store/formats.rs` opens.
    #[test]
    fn format_4_opens_whole() {
        let stored = include_str!("../../../../tests/fixtures/game-format-4.json");
        let mut expected: Value = serde_json::from_str(stored).unwrap();
        let game = expected["game"].as_object_mut().unwrap();
        game.remove("turn_began_at");
        game.insert("turn_began".to_owned(), json!(0));
        assert_eq!(json!(<GameDocument>::read(stored).unwrap().game), expected["game"]);
    }
}
