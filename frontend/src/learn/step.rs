//! One step of a lesson: how much help it gives, whether it counts, and what follows it.

use tictactoe_shared::lessons::{Exercise, Goal, Lesson};

use crate::{
    exercise::{ExerciseEvent, HelpLevel},
    i18n::{Message, t},
};

#[derive(Clone, Copy)]
pub struct CurrentStep {
    lesson: Lesson,
    index: usize,
    /// The games against Best are a test, and count only when they are played without help.
    is_test: bool,
    has_failed_test: bool,
}

#[derive(Debug, PartialEq)]
pub enum AfterStep {
    Repeat,
    NextStep,
    NextLesson(Lesson),
    DailyPuzzle,
}

impl CurrentStep {
    pub fn new(lesson: Lesson, index: usize, exercise: &Exercise) -> Self {
        Self { lesson, index, is_test: exercise.goal == Goal::HoldDraw, has_failed_test: false }
    }

    pub const fn help(self) -> HelpLevel {
        match self.index {
            _ if self.is_test => HelpLevel::Nothing,
            0 => HelpLevel::LinesAndSquare,
            _ => HelpLevel::Lines,
        }
    }

    /// Returns whether the step now counts as done.
    pub fn record(&mut self, event: ExerciseEvent) -> bool {
        self.has_failed_test |= self.is_test && event != ExerciseEvent::Solved;
        event == ExerciseEvent::Solved && !self.has_failed_test
    }

    pub fn praise(self) -> Message {
        match (self.is_last(), self.is_test) {
            _ if self.has_failed_test => t!(lesson_draw_with_help),
            (true, true) => t!(lesson_path_done),
            (true, false) => t!(lesson_done),
            (false, _) => t!(exercise_right),
        }
    }

    pub fn next(self) -> AfterStep {
        match self.lesson.next() {
            _ if self.has_failed_test => AfterStep::Repeat,
            _ if !self.is_last() => AfterStep::NextStep,
            Some(lesson) => AfterStep::NextLesson(lesson),
            None => AfterStep::DailyPuzzle,
        }
    }

    fn is_last(self) -> bool {
        self.index + 1 == self.lesson.steps().len()
    }
}

#[cfg(test)]
mod tests {
    use AfterStep::*;
    use ExerciseEvent::{Hint, Miss};

    use super::*;

    fn step(lesson: Lesson, index: usize) -> CurrentStep {
        CurrentStep::new(lesson, index, &lesson.exercise(index).unwrap())
    }

    #[track_caller]
    fn check(mut step: CurrentStep, before_solving: &[ExerciseEvent], praise: &str, next: AfterStep) {
        assert!(before_solving.iter().all(|&event| !step.record(event)));
        assert_eq!(step.record(ExerciseEvent::Solved), next != Repeat);
        assert!(step.praise().to_string().contains(praise), "{}", step.praise());
        assert_eq!(step.next(), next);
    }

    #[test]
    fn a_solved_step_leads_on_however_much_help_it_took() {
        check(step(Lesson::Line, 0), &[Miss, Hint], "Well done!", NextStep);
        check(step(Lesson::Line, 2), &[Miss], "finished this lesson", NextLesson(Lesson::Block));
        check(step(Lesson::FiveInARow, 3), &[], "finished this lesson", DailyPuzzle);
    }

    #[test]
    fn the_test_counts_only_without_help() {
        check(step(Lesson::Draw, 0), &[Hint], "without help", Repeat);
        check(step(Lesson::Draw, 2), &[Miss], "without help", Repeat);
        check(step(Lesson::Draw, 0), &[], "Well done!", NextStep);
        check(step(Lesson::Draw, 2), &[], "never to lose", NextLesson(Lesson::Ultimate));
    }

    #[test]
    fn only_a_first_step_shows_its_square_and_the_test_shows_nothing() {
        assert_eq!(step(Lesson::Fork, 0).help(), HelpLevel::LinesAndSquare);
        assert_eq!(step(Lesson::Fork, 1).help(), HelpLevel::Lines);
        assert_eq!(step(Lesson::Draw, 0).help(), HelpLevel::Nothing);
    }
}
