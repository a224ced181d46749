//! How far someone has come in lessons and puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A guest's progress in lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(examples(json!({"lessons": {"fork": 2}, "daily": {"2026-12-28": "xs"}}))))]
#[serde(default)]
pub struct Progress {
    /// By a lesson's id, how many of its steps are done.
    pub lessons: BTreeMap<String, u32>,
    /// By game and difficulty, such as `ultimate-hard`, how many of those puzzles are solved.
    pub practice: BTreeMap<String, u32>,
    /// By date, the tries at that day's puzzle: `x` for a miss, `h` for a hint, and `s` once it is solved. Those at its
    /// second puzzle have `-2` after the date.
    pub daily: BTreeMap<String, String>,
}

impl Progress {
    /// Follows the date in the id of a day's second puzzle.
    pub const SECOND_PUZZLE: &str = "-2";

    /// How many lessons, kinds of puzzle and days it has.
    pub fn count(&self) -> usize {
        self.lessons.len() + self.practice.len() + self.daily.len()
    }

    /// The items in which it is further than `other`.
    pub fn ahead_of(&self, other: &Self) -> Self {
        Self {
            lessons: items_ahead(&self.lessons, &other.lessons, u32::gt),
            practice: items_ahead(&self.practice, &other.practice, u32::gt),
            daily: items_ahead(&self.daily, &other.daily, |own, other| rank(own) > rank(other)),
        }
    }

    /// Keeps the further of each item. Neither order nor repeats matter, so no device can undo another.
    pub fn merge(&mut self, other: &Self) {
        let ahead = other.ahead_of(self);
        self.lessons.extend(ahead.lessons);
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
