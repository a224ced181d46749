use serde::{Deserialize, Serialize};

use super::{Offer, Reaction, TimeControl};
use crate::{Level, Mark, Name, Player, Position, Rules, Square, Start, Turn, game_result::GameResult};

/// A hosted game, whole, as one caller sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Game {
    /// The game's code. Whoever has it may watch, or take a free seat.
    pub id: String,
    /// The game's page, which is also its invite.
    pub url: String,
    /// Starts at 1 and grows with every change.
    pub version: u32,
    /// Where the game is in its life.
    pub status: Status,
    /// The game being played.
    pub rules: Rules,
    /// Players 1 and 2. A free seat is `null`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Option<Seat>>, min_items = 2, max_items = 2))]
    pub players: [Option<Seat>; 2],
    /// Who moves first.
    pub first: Player,
    /// The caller's player, if they have a seat.
    pub you: Option<Player>,
    /// The rows, of `X`, `O` and `.`.
    pub board: Vec<String>,
    /// The moves so far, in order.
    pub moves: Vec<Square>,
    /// Who is to move, while playing.
    pub turn: Option<Turn>,
    /// The squares that may be played now.
    pub legal: Vec<Square>,
    /// How the game ended, once it has.
    pub result: Option<GameResult>,
    /// Who has asked to play again, and where that game is.
    pub rematch: Rematch,
    /// Who may not ask for a rematch again. They can still agree to the other's request.
    #[serde(default)]
    pub rematch_barred: Vec<Player>,
    /// The score of the series, with this game once it is finished.
    pub score: Score,
    /// Whether quick match hosted the game, rather than an invite.
    pub quick_match: bool,
    /// When the game last changed, in RFC 3339.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub updated_at: String,
    /// From when the player who is waiting may claim the win, in RFC 3339.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub claim_at: Option<String>,
    /// The clock, if the game was given one. It takes the place of `claim_at`.
    pub clock: Option<TimeControl>,
    /// When the player to move runs out of time, in RFC 3339.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub deadline: Option<String>,
    /// Under a `total` clock, the banks of players 1 and 2 when this turn began, or when the game ended.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<u64>>, min_items = 2, max_items = 2))]
    pub time_left_ms: Option<[u64; 2]>,
    /// The offer that is open.
    #[serde(default, deserialize_with = "super::read::if_readable")]
    pub offer: Option<Offer>,
    /// Whose offer or request for a rematch has been declined, until the next move, offer or result.
    pub declined: Option<Player>,
    /// How many takebacks there have been.
    #[serde(default)]
    pub takebacks: u32,
    /// How many of the `moves` came with the save or the fair start that the game began from. They cannot be taken back.
    #[serde(default)]
    pub given_moves: u32,
    /// Whether the game began from an even opening.
    #[serde(default)]
    pub fair_start: bool,
    /// The id of the tournament that the game is part of.
    pub tournament: Option<String>,
    /// What the players have sent each other, oldest first.
    #[serde(default, deserialize_with = "super::read::readable_items")]
    pub reactions: Vec<Reaction>,
}

impl Game {
    /// Whether the caller is to move.
    pub fn is_my_turn(&self) -> bool {
        self.turn.is_some_and(|turn| Some(turn.player) == self.you)
    }

    /// The position, replayed from the moves. `None` if they do not add up to one.
    pub fn position(&self) -> Option<Position> {
        let mark = match &self.players {
            [Some(one), _] => one.mark,
            [None, two] => two.as_ref()?.mark.other(),
        };
        Position::from_moves(self.rules, Start { first: self.first, mark }, &self.moves).ok()
    }
}

/// One page of the caller's games, newest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameList {
    /// The games.
    #[serde(deserialize_with = "super::read::readable_items")]
    pub games: Vec<Game>,
    /// The `cursor` of the next page, if there is one.
    pub next: Option<String>,
}

/// The caller's unfinished games: those in which they are to move, then the others under way, then invites.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenGames {
    /// Differs whenever the games do.
    pub tag: String,
    /// The games.
    #[serde(deserialize_with = "super::read::readable_items")]
    pub games: Vec<Game>,
    /// The caller's finished games in which the other player is asking for a rematch.
    #[serde(default, deserialize_with = "super::read::readable_items")]
    pub rematch_requests: Vec<Game>,
}

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// Someone is to move.
    Playing,
    /// There is a result.
    Finished,
}

/// Who sits on one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seat {
    /// What they are called.
    pub name: Name,
    /// What they draw.
    pub mark: Mark,
    /// The level, if it is the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// Between strangers, a name that the server chose. Show it in place of `name`, which anyone may type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generated_name: Option<Name>,
    /// In a tournament, the entrant's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entrant: Option<u32>,
}

impl Seat {
    /// The name to show, which is never one that a stranger has typed.
    pub fn shown_name(&self) -> &Name {
        self.generated_name.as_ref().unwrap_or(&self.name)
    }
}

/// The way to the next game of a series.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rematch {
    /// Who has asked for it.
    pub asked: Vec<Player>,
    /// Its id, once both have.
    pub game: Option<String>,
}

/// The results of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    /// The wins of players 1 and 2.
    pub wins: [u32; 2],
    /// The drawn games.
    pub draws: u32,
}

impl Score {
    /// The score with one more game, which `winner` won or nobody did.
    pub fn with(mut self, winner: Option<Player>) -> Self {
        let count = winner.map_or(&mut self.draws, |player| &mut self.wins[player.index()]);
        *count = count.saturating_add(1);
        self
    }
}
