//! Games as plain data, with no views and no wording.

mod entry;
mod local;
mod name;
pub mod online;
mod opponent;
mod scene;
pub mod seen;
pub mod shelf;
mod unsent_move;

pub use entry::Entry;
pub use local::LocalGame;
pub use name::my_name;
pub use opponent::Opponent;
pub use scene::{Obstacle, Scene, Viewer};
pub use unsent_move::UnsentMove;
