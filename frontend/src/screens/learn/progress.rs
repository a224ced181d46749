//! How far this browser has come in each lesson.

use tictactoe_shared::lessons::Lesson;

use crate::browser::storage::{Key, LESSONS};

pub fn key(lesson: Lesson) -> Key {
    LESSONS.item(lesson.id())
}

pub fn steps_done(lesson: Lesson) -> usize {
    key(lesson).count().min(lesson.steps().len())
}

pub fn is_done(lesson: Lesson) -> bool {
    steps_done(lesson) == lesson.steps().len()
}
