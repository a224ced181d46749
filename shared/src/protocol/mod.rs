//! What the server and its clients say to each other.
//!
//! These types follow the API, which gains fields, messages and codes over time. Reading them
//! tolerates that: unknown fields are skipped, unknown words become `Unknown`, and a list leaves out
//! the items that cannot be read.

mod command;
mod constants;
pub mod endpoints;
mod game;
mod message;
mod offer;
mod problem;
mod progress;
mod quick_match;
mod reaction;
mod read;
pub mod requests;
mod route;
mod save;
#[cfg(feature = "openapi")]
mod schemas;
mod time_control;
pub mod tournament;
mod unchecked;

pub use command::Command;
pub use constants::{
    CARD_LENGTH, CODE_ALPHABET, ID_LENGTH, SAVES_PER_GUEST, TRANSFER_CODE_LENGTH, is_well_formed_id,
};
pub use game::{Game, GameList, GameResult, OpenGames, Reason, Rematch, Score, Seat, Status};
pub use message::{ClientMessage, Presence, ServerMessage};
pub use offer::{Offer, OfferKind, Proposal};
pub use problem::{ErrorCode, Problem};
pub use progress::Progress;
pub use quick_match::QuickMatchQueue;
pub use reaction::{Reaction, ReactionKind};
pub use route::Route;
pub use save::{SaveList, StoredSave};
pub use time_control::TimeControl;
pub use unchecked::Unchecked;
