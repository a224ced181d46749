//! How far someone has come in lessons and puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::lessons::Lesson;

/// A guest's progress in lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(examples(json!({"lessons": {"fork": 2}, "daily": {"2026-12-28": "xs"}}))))]
#[serde(default)]
pub struct Progress {
    /// By a lesson's id, how many of its steps are done.
    pub lessons: BTreeMap<String, u32>,
    /// By a lesson's id and a step's number, such as `fork-2`, whether it took help. It is left out when empty.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub steps: BTreeMap<String, StepResult>,
    /// By game and difficulty, such as `ultimate-hard`, how many of those puzzles are solved.
    pub practice: BTreeMap<String, u32>,
    /// By date, the tries at that day's puzzle: `x` for a miss, `h` for a hint, and `s` once it is solved. Those at its
    /// second puzzle have `-2` after the date.
    pub daily: BTreeMap<String, String>,
}

/// A step is `helped` from its first miss or hint, until it or another position of its idea is solved `alone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum StepResult {
    /// It has taken a miss or a hint.
    Helped,
    /// It has been solved with neither.
    Alone,
}

/// How far a lesson has come, once it is begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum LessonState {
    /// Some steps are left.
    Begun,
    /// Every step is done, but not every one alone.
    Helped,
    /// Every step is done alone.
    Alone,
}

impl Progress {
    /// Follows the date in the id of a day's second puzzle.
    pub const SECOND_PUZZLE: &str = "-2";

    /// The key in `steps` of the step with this index.
    pub fn step_id(lesson: Lesson, index: usize) -> String {
        format!("{}-{}", lesson.id(), index + 1)
    }

    /// How many of the lesson's steps are done, with help or without.
    pub fn steps_done(&self, lesson: Lesson) -> usize {
        self.lessons.get(lesson.id()).map_or(0, |&count| count as usize).min(lesson.steps().len())
    }

    /// Whether the step with this index has taken help, and is yet to be managed alone.
    pub fn needs_practice(&self, lesson: Lesson, index: usize) -> bool {
        self.steps.get(&Self::step_id(lesson, index)) == Some(&StepResult::Helped)
    }

    /// `None` if it is not begun.
    pub fn state_of(&self, lesson: Lesson) -> Option<LessonState> {
        let count = lesson.steps().len();
        match (self.steps_done(lesson), (0..count).any(|index| self.needs_practice(lesson, index))) {
            (0, false) => None,
            (done, _) if done < count => Some(LessonState::Begun),
            (_, true) => Some(LessonState::Helped),
            (_, false) => Some(LessonState::Alone),
        }
    }

    /// How many lessons, steps, kinds of puzzle and days it has.
    pub fn count(&self) -> usize {
        self.lessons.len() + self.steps.len() + self.practice.len() + self.daily.len()
    }

    /// The items in which it is further than `other`.
    pub fn ahead_of(&self, other: &Self) -> Self {
        Self {
            lessons: items_ahead(&self.lessons, &other.lessons, u32::gt),
            steps: items_ahead(&self.steps, &other.steps, StepResult::gt),
            practice: items_ahead(&self.practice, &other.practice, u32::gt),
            daily: items_ahead(&self.daily, &other.daily, |own, other| rank(own) > rank(other)),
        }
    }

    /// Keeps the further of each item. Neither order nor repeats matter, so no device can undo another.
    pub fn merge(&mut self, other: &Self) {
        let ahead = other.ahead_of(self);
        self.lessons.extend(ahead.lessons);
        self.steps.extend(ahead.steps);
        self.practice.extend(ahead.practice);
        self.daily.extend(ahead.daily);
    }
}

fn items_ahead<T: Clone>(
    own: &BTreeMap<String, T>,
    other: &BTreeMap<String, T>,
    is_further: fn(&T, &T) -> bool,
) -> BTreeMap<String, T> {
    let mut ahead = own.clone();
    ahead.retain(|key, value| other.get(key).is_none_or(|known| is_further(value, known)));
    ahead
}

/// Until a day is solved the longer record is the later one. After that, the better solution stays.
fn rank(tries: &str) -> (bool, isize, &str) {
    let (is_solved, length) = (tries.contains('s'), tries.len().cast_signed());
    (is_solved, if is_solved { -length } else { length }, tries)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_lesson_is_done_alone_once_no_step_is_left_as_helped() {
        let mut progress = Progress::default();
        assert_eq!(progress.state_of(Lesson::Fork), None);
        for (sent, expected) in [
            (json!({"steps": {"fork-1": "helped"}}), LessonState::Begun),
            (json!({"lessons": {"fork": 3}, "steps": {"fork-3": "alone"}}), LessonState::Helped),
            (json!({"steps": {"fork-1": "alone"}}), LessonState::Alone),
            (json!({"steps": {"fork-1": "helped", "fork-3": "helped"}}), LessonState::Alone),
        ] {
            progress.merge(&Progress::deserialize(sent).unwrap());
            assert_eq!(progress.state_of(Lesson::Fork), Some(expected));
        }
    }

    #[test]
    fn devices_merge_to_the_same_progress_in_any_order() {
        let devices = [
            json!({"lessons": {"fork": 3}, "daily": {"a": "xxs", "b": "x", "c": "xh"}}),
            json!({"lessons": {"fork": 1, "block": 2}, "daily": {"a": "s", "b": "xh", "c": "hx"}}),
            json!({"practice": {"classic-easy": 4}, "daily": {"a": "xxxx"}}),
        ]
        .map(|device| Progress::deserialize(device).unwrap());
        let expected = json!({
            "lessons": {"fork": 3, "block": 2},
            "practice": {"classic-easy": 4},
            "daily": {"a": "s", "b": "xh", "c": "xh"},
        });
        for order in [[0, 1, 2, 0], [2, 1, 0, 1], [1, 0, 0, 2], [1, 2, 2, 0]] {
            let mut merged = Progress::default();
            order.iter().for_each(|&index| merged.merge(&devices[index]));
            assert_eq!(json!(merged), expected);
            assert!(devices.iter().all(|device| device.ahead_of(&merged).count() == 0));
        }
    }
}
