//! What this project's own page and server agree on.
//!
//! None of it is a public API, and any release may change it. The routes and the JSON that it
//! describes are public, as `docs/api.md` has them.

pub mod bot;
mod command;
pub mod coordinates;
pub mod endpoints;
pub mod engine;
mod fair_start;
pub mod lab;
pub mod learn;
mod preset;
pub mod requests;
mod route;
mod seat;
pub mod study;
pub mod symmetry;
mod terms;
pub mod tournament;
pub mod typed;
mod unchecked;

pub use command::{ClientFrame, Command};
pub use fair_start::FairStart;
pub use preset::Preset;
pub use route::Route;
pub use seat::{is_my_turn, shown_name};
pub use terms::{
    CODE_ALPHABET, ID_LENGTH, LANGUAGE_COOKIE, SAVES_PER_GUEST, X_FIRST, is_well_formed_id, may_pass,
};
pub use unchecked::Unchecked;

pub use crate::{
    name::UNNAMED_SAVE,
    rules::RulesFault,
    save::{SaveFault, read_save},
};
