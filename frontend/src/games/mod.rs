//! Games as plain data, with no views.

mod entry;
mod generated_name;
mod local;
mod migration;
mod name;
pub mod online;
mod opponent;
mod scene;
pub mod seen;
pub mod shelf;
mod unsent_move;

pub use entry::Entry;
pub use generated_name::generated_name;
pub use local::LocalGame;
pub use migration::shelve_listed_games;
pub use name::{my_name, remove_name};
pub use opponent::Opponent;
pub use scene::{Obstacle, Scene, Viewer};
pub use unsent_move::UnsentMove;
