//! How far this browser has come in each lesson.

use tictactoe_shared::lessons::Lesson;

use crate::platform::storage::{LESSONS, StorageKey};

pub fn key(lesson: Lesson) -> StorageKey {
    LESSONS.item(lesson.id())
}

pub fn steps_done(lesson: Lesson) -> usize {
    key(lesson).count().min(lesson.steps().len())
}

pub fn is_done(lesson: Lesson) -> bool {
    steps_done(lesson) == lesson.steps().len()
}
