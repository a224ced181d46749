//! Lessons and puzzles. Both are made of exercises, in which the learner is X and is to move.

mod exercise;
pub mod forced_win;
mod lessons;
mod puzzles;

pub use exercise::{Exercise, Goal, Guide, Miss, Response};
pub use lessons::{Lesson, Step};
pub use puzzles::{Day, Difficulty, Puzzle};
