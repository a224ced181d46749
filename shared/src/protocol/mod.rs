//! What the server and its clients say to each other.
//!
//! These types follow the API, which gains fields, messages and codes over time. Reading them
//! tolerates that: unknown fields are skipped, unknown words become `Unknown`, and a list leaves out
//! the items that cannot be read.

pub mod class;
mod command;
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
pub use game::{Game, GameList, OpenGames, Rematch, Score, Seat, Status};
pub use message::{ClientMessage, Presence, ServerMessage};
pub use offer::{Offer, OfferKind, Proposal};
pub use problem::{ErrorCode, Problem};
pub use progress::{LessonState, Progress, StepResult};
pub use quick_match::QuickMatchQueue;
pub use reaction::{Reaction, ReactionKind};
pub use route::Route;
pub use save::{SAVES_PER_GUEST, SaveList, StoredSave};
pub use time_control::TimeControl;
pub use unchecked::Unchecked;

pub use crate::{
    code::{CARD_LENGTH, CODE_ALPHABET, ID_LENGTH, TRANSFER_CODE_LENGTH, is_well_formed_id},
    game_result::{GameResult, Reason},
};
