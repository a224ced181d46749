//! Which message of the catalogue says each thing that the game knows.

pub mod bots;
mod clocks;
mod errors;
mod facts;
mod games;
mod hints;
mod saves;
mod scene;
pub mod tournaments;

pub use clocks::{clock_name, length, time_left};
pub use facts::facts;
pub use games::{game_name, grouped, level_name, opponent_name, preset_name, rules_in_full};
pub use scene::{last_move, remark, status};
