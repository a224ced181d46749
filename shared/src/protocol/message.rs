use serde::{Deserialize, Serialize};

use super::{Game, OfferKind, OpenGames, Problem, Proposal, ReactionKind};
use crate::Player;

/// What a client sends on a game's WebSocket.
// The empty braces matter: serde would let a unit variant carry unknown fields.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClientMessage {
    /// Says which guest is on this socket.
    Auth {
        /// The guest's token.
        token: String,
    },
    /// Takes a square.
    Move {
        /// The square's number.
        square: i64,
        /// The number of moves before this one, which makes it safe to send again.
        ply: Option<u32>,
        /// The game's `takebacks`. With it, a copy that arrives after a takeback is refused.
        takebacks: Option<u32>,
    },
    /// Gives up.
    Resign {},
    /// Wins against an opponent who has taken too long.
    Claim {},
    /// Asks to play again.
    Rematch {},
    /// Asks for a `pong`.
    Ping {},
    /// Offers a draw, or asks for a takeback.
    Offer {
        /// Which of the two.
        kind: OfferKind,
        /// The game's `takebacks`. With it, a copy that arrives after a takeback is refused.
        takebacks: Option<u32>,
    },
    /// Accepts the other player's offer.
    AcceptOffer {
        /// The kind that the sender has seen.
        kind: OfferKind,
    },
    /// Withdraws or declines an offer, or a request for a rematch.
    EndOffer {
        /// What the sender has seen. If something else is open, nothing changes.
        kind: Option<Proposal>,
    },
    /// Sends the other player a reaction.
    React {
        /// What it says.
        kind: ReactionKind,
    },
    /// Says whether the client's person is looking. From then on, an open socket alone does not make them present.
    Presence {
        /// `true` counts for 10 s.
        present: bool,
    },
}

/// What the server sends on a WebSocket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The game as it is now.
    Game {
        /// The whole game.
        game: Box<Game>,
    },
    /// Who is connected.
    Presence(Presence),
    /// The last message was refused. The socket stays open.
    Error(Problem),
    /// The answer to a `ping`.
    Pong,
    /// On a guest's own socket, their unfinished games as they are now.
    Games(OpenGames),
    /// The server's clock has been set, so a countdown needs the time again.
    Time {
        /// The server's time, in RFC 3339.
        time: String,
    },
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}

/// Who has a socket open on a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// The players who have.
    pub online: Vec<Player>,
    /// How many other sockets there are.
    pub watching: u32,
}
