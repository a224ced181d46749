//! Lessons and puzzles. Both are made of exercises, in which the learner is X and is to move.
#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

mod exercise;
pub mod forced_win;
mod lesson;
mod puzzles;
mod variations;

pub use exercise::{Exercise, Goal, Guide, Miss, MoveFeedback};
pub use lesson::{Lesson, LessonStep};
pub use puzzles::{DailyKind, Day, Difficulty, Puzzle};
