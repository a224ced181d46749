//! Which message of the catalogue says each thing that the game knows.

pub mod bots;
mod clocks;
pub mod coach;
mod errors;
mod facts;
mod games;
pub mod learning;
mod names;
mod saves;
mod scene;
pub mod studies;
pub mod tournaments;

pub use clocks::{clock_name, length, time_left};
pub use errors::illegal_move;
pub use facts::facts;
pub use games::{
    game_name, goal, grouped, level_name, opponent_name, preset_name, rules_in_brief, rules_in_full,
};
pub use names::name;
pub use scene::{last_move, remark, status};
