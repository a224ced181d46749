//! The save format, which the server, the browser's download and the terminal share.

mod board;
mod error;
mod lenient;
mod order;
mod read;

use std::num::NonZeroUsize;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

pub use self::{
    error::SaveError,
    lenient::{read_save, read_save_text},
    order::position_from_cells,
};
use crate::{
    Level, Name, Player, Position, Rules, Square, Turn,
    game_result::{GameResult, Reason},
};

/// The newest format that this version reads, and the one it writes.
const FORMAT: u64 = 1;

/// A position with a name, and who was playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// What the save is called.
    pub name: Name,
    /// Players 1 and 2.
    pub players: [Contestant; 2],
    /// The side of whoever saved it, if that is known.
    pub you: Option<Player>,
    /// Where the game stands.
    pub position: Position,
    /// How many of its moves only set a position up, in an order that nobody played.
    pub given_moves: usize,
    /// How the game ended, if its board does not show that, as after a resignation.
    pub ending: Option<GameResult>,
    /// The id of the online game that the players' names come from.
    pub game: Option<String>,
}

/// A person or a computer that plays one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contestant {
    /// What they are called.
    pub name: Name,
    /// The level, if it is the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
}

impl Contestant {
    /// A person who plays as `player`, by the default name unless they gave one.
    pub fn person(player: Player, name: Option<Name>) -> Self {
        Self { name: name.unwrap_or_else(|| Name::of_player(player)), computer: None }
    }

    /// The computer.
    pub fn computer(level: Level) -> Self {
        Self { name: Name::of_computer(), computer: Some(level) }
    }
}

impl Save {
    /// The largest file that is read. The fullest board takes a small part of this.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// A save of two people's game, with default names.
    pub fn new(position: Position) -> Self {
        Self {
            name: Name::of_save(),
            players: Player::BOTH.map(|player| Contestant::person(player, None)),
            you: None,
            position,
            given_moves: 0,
            ending: None,
            game: None,
        }
    }

    /// How the game ended, on the board or off it.
    pub fn result(&self) -> Option<GameResult> {
        self.position.outcome().map(Into::into).or_else(|| self.ending.clone())
    }

    /// Whether the game has ended, on the board or off it.
    pub fn is_over(&self) -> bool {
        self.position.is_over() || self.ending.is_some()
    }

    /// Notes the result of the game that is saved. One that was called off decided nothing, and can go on.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        let is_ending = |result: &GameResult| match result.reason {
            Reason::Resigned | Reason::Claimed | Reason::Timeout | Reason::Forfeit => result.winner.is_some(),
            Reason::Agreed => result.winner.is_none(),
            _ => false,
        };
        self.ending = result.filter(|result| is_ending(result) && !self.position.is_over());
    }

    /// Gives a player the default name, also where the save is named after them.
    pub fn remove_name(&mut self, player: Player) {
        let default = Name::of_player(player);
        let removed = std::mem::replace(&mut self.players[player.index()].name, default.clone());
        self.name = self.name.replacing(&removed, &default).unwrap_or_else(Name::of_save);
    }

    /// The side that the computer plays, if it does.
    pub fn computer(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.players[player.index()].computer.is_some())
    }

    /// Reads a save file, as a program wrote it or as a person typed or pasted it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        read_save(bytes, None)
    }

    /// Reads a save that is already parsed as JSON, with its board and turn in any form that a file may have.
    pub fn from_json(json: &Value) -> Result<Self, SaveError> {
        lenient::save(json.clone(), None)
    }

    /// The text of the save's file.
    pub fn to_json(&self) -> String {
        // Nothing in a save can fail to serialize.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct SaveFile<'a> {
            format: u64,
            name: &'a Name,
            rules: Rules,
            players: &'a [Contestant; 2],
            #[serde(skip_serializing_if = "Option::is_none")]
            you: Option<Player>,
            board: Vec<String>,
            turn: Turn,
            moves: &'a [Square],
            #[serde(skip_serializing_if = "Option::is_none")]
            given_moves: Option<NonZeroUsize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            result: &'a Option<GameResult>,
            #[serde(skip_serializing_if = "Option::is_none")]
            game: &'a Option<String>,
        }
        let Self { name, players, you, position, given_moves, ending, game } = self;
        SaveFile {
            format: FORMAT,
            name,
            rules: position.rules(),
            players,
            you: *you,
            board: position.rows(),
            turn: position.turn(),
            moves: position.moves(),
            given_moves: NonZeroUsize::new(*given_moves),
            result: ending,
            game,
        }
        .serialize(serializer)
    }
}

/// Takes only the strict form: a board of rows as text, and a whole turn.
impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read::save(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
