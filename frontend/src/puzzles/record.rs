//! How each day's puzzles went in this browser.

use tictactoe_shared::{
    lessons::{DailyKind, Day, Puzzle},
    protocol::Progress,
};

use super::calendar::{iso_date, today};
use crate::{
    exercise::ExerciseEvent,
    platform::storage::{DAILY_PUZZLES, StorageKey},
    progress::request_sync,
};

const MISS: char = 'x';
const HINT: char = 'h';
const SOLVED: char = 's';
/// More misses and hints than this would flood a chat.
const MAX_EVENTS: usize = 20;

/// One of a day's two puzzles, by its place in [`Puzzle::of_day`].
#[derive(Clone, Copy, PartialEq)]
pub struct DailyId {
    pub day: Day,
    is_second: bool,
}

impl DailyId {
    pub fn find(day: Day, kind: DailyKind) -> Option<(Self, Puzzle)> {
        let [first, second] = Puzzle::of_day(day)?;
        let is_second = first.daily_kind() != kind;
        Some((Self { day, is_second }, if is_second { second } else { first }))
    }

    pub fn key(self) -> StorageKey {
        DAILY_PUZZLES.item(&(iso_date(self.day) + if self.is_second { Progress::SECOND_PUZZLE } else { "" }))
    }
}

/// What has happened in one daily puzzle, as it is stored: a letter for each event.
#[derive(Default)]
pub struct DailyRecord(String);

impl DailyRecord {
    pub fn load(id: DailyId) -> Self {
        Self(id.key().get().unwrap_or_default())
    }

    pub fn is_solved(&self) -> bool {
        self.0.contains(SOLVED)
    }

    /// As they are shared.
    pub fn symbols(&self) -> String {
        let symbol = |letter| match letter {
            MISS => Some('❌'),
            HINT => Some('💡'),
            SOLVED => Some('✅'),
            _ => None,
        };
        self.0.chars().filter_map(symbol).collect()
    }

    /// Once it is solved, its record no longer changes.
    fn push(&mut self, event: ExerciseEvent) {
        match event {
            _ if self.is_solved() => {}
            ExerciseEvent::Solved => self.0.push(SOLVED),
            _ if self.0.len() >= MAX_EVENTS => {}
            ExerciseEvent::Miss => self.0.push(MISS),
            ExerciseEvent::Hint => self.0.push(HINT),
        }
    }
}

pub fn store_event(id: DailyId, event: ExerciseEvent) {
    let mut record = DailyRecord::load(id);
    record.push(event);
    id.key().set(&record.0);
    request_sync();
}

/// The days in a row, up to today, with either puzzle solved. It is not broken while today's are still open.
pub fn streak() -> usize {
    let is_solved = |day, is_second| DailyRecord::load(DailyId { day, is_second }).is_solved();
    count_streak(today(), |day| is_solved(day, false) || is_solved(day, true))
}

fn count_streak(day: Day, is_solved: impl Fn(Day) -> bool) -> usize {
    usize::from(is_solved(day)) + (1..).take_while(|back| is_solved(Day(day.0 - back))).count()
}

#[cfg(test)]
mod tests {
    use ExerciseEvent::*;

    use super::*;

    fn symbols_after(events: &[ExerciseEvent]) -> String {
        let mut record = DailyRecord::default();
        events.iter().for_each(|&event| record.push(event));
        record.symbols()
    }

    #[test]
    fn events_are_recorded_until_the_day_is_solved() {
        assert_eq!(symbols_after(&[Miss, Hint, Solved, Miss, Solved]), "❌💡✅");
    }

    #[test]
    fn a_long_record_is_cut_short_but_still_shows_the_solution() {
        assert_eq!(symbols_after(&[[Miss; 30].as_slice(), &[Solved]].concat()), "❌".repeat(20) + "✅");
    }

    #[test]
    fn a_streak_grows_by_the_day_waits_for_today_and_ends_with_a_missed_day() {
        for (solved, expected) in
            [(&[][..], 0), (&[10], 1), (&[9], 1), (&[8, 9, 10], 3), (&[7, 8], 0), (&[7, 8, 10], 1)]
        {
            assert_eq!(count_streak(Day(10), |day| solved.contains(&day.0)), expected, "{solved:?}");
        }
    }
}
