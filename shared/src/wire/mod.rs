//! What the server and its clients say to each other.
//!
//! These types follow the API, which gains fields, messages and codes over time. Reading them
//! tolerates that: unknown fields are skipped, unknown words become `Unknown`, and a list leaves out
//! the items that cannot be read.

mod game;
mod message;
mod offer;
mod problem;
mod read;
mod save;
#[cfg(feature = "openapi")]
mod schemas;
mod time_control;

pub use game::{Game, GameList, GameResult, OpenGames, Reason, Rematch, Score, Seat, Status};
pub use message::{ClientMessage, Presence, ServerMessage};
pub use offer::{Offer, OfferKind, Proposal};
pub use problem::{ErrorCode, Problem};
pub use save::{SaveList, StoredSave};
pub use time_control::TimeControl;
