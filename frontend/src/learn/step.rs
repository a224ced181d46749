//! One step of a lesson: how much help it gives, what it adds to the progress, and what follows it.

use tictactoe_shared::{
    lessons::{Exercise, Goal, Lesson},
    protocol::{Progress, StepResult},
};

use crate::{
    exercise::{ExerciseEvent, HelpLevel},
    i18n::{Message, t},
};

#[derive(Clone, Copy)]
pub struct CurrentStep {
    lesson: Lesson,
    index: usize,
    /// The games against Best show nothing on the board.
    is_test: bool,
    /// Whether the position is a fresh one, after the step has taken help.
    is_practice: bool,
    has_had_help: bool,
    is_solved: bool,
}

#[derive(Debug, PartialEq)]
pub enum AfterStep {
    NextStep,
    NextLesson(Lesson),
    DailyPuzzle,
}

/// The first that is not done, or else the first that still needs practice. A lesson with neither begins again.
pub fn first_step(lesson: Lesson, progress: &Progress) -> usize {
    let (done, count) = (progress.steps_done(lesson), lesson.steps().len());
    if done < count {
        done
    } else {
        (0..count).find(|&index| progress.needs_practice(lesson, index)).unwrap_or(0)
    }
}

impl CurrentStep {
    pub fn new(lesson: Lesson, index: usize, exercise: &Exercise, is_practice: bool) -> Self {
        let is_test = exercise.goal == Goal::HoldDraw;
        Self { lesson, index, is_test, is_practice, has_had_help: false, is_solved: false }
    }

    pub const fn help(self) -> HelpLevel {
        match self.index {
            _ if self.is_test => HelpLevel::Nothing,
            0 if !self.is_practice => HelpLevel::LinesAndSquare,
            _ => HelpLevel::Lines,
        }
    }

    /// Returns what this adds to the progress so far.
    pub fn record(&mut self, event: ExerciseEvent, so_far: &Progress) -> Progress {
        let (mut gained, step) = (Progress::default(), Progress::step_id(self.lesson, self.index));
        self.is_solved = event == ExerciseEvent::Solved;
        self.has_had_help |= !self.is_solved;
        if self.is_solved {
            gained.lessons.insert(self.lesson.id().to_owned(), self.index as u32 + 1);
        }
        if self.is_solved_alone() {
            gained.steps.insert(step, StepResult::Alone);
        } else if self.index >= so_far.steps_done(self.lesson) {
            // At once, so that a reload does not make the hinted position pass as done alone.
            gained.steps.insert(step, StepResult::Helped);
        }
        gained
    }

    pub const fn is_solved_alone(self) -> bool {
        self.is_solved && !self.has_had_help
    }

    pub fn praise(self) -> Message {
        match (self.is_last(), self.is_test) {
            (_, true) if self.has_had_help => t!(lesson_draw_with_help),
            _ if self.has_had_help => t!(lesson_step_with_help),
            (true, true) => t!(lesson_path_done),
            (true, false) => t!(lesson_done),
            (false, _) => t!(exercise_right),
        }
    }

    pub fn next(self) -> AfterStep {
        match self.lesson.next() {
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
    use ExerciseEvent::{Hint, Miss, Solved};
    use tictactoe_shared::protocol::LessonState;

    use super::*;

    fn step(lesson: Lesson, index: usize) -> CurrentStep {
        CurrentStep::new(lesson, index, &lesson.exercise(index).unwrap(), false)
    }

    fn solve(mut step: CurrentStep, before: &[ExerciseEvent], progress: &mut Progress) -> CurrentStep {
        for &event in before.iter().chain([&Solved]) {
            progress.merge(&step.record(event, progress));
        }
        step
    }

    #[track_caller]
    fn check(step: CurrentStep, before_solving: &[ExerciseEvent], praise: &str, next: AfterStep) {
        let step = solve(step, before_solving, &mut Progress::default());
        assert!(step.praise().to_string().contains(praise), "{}", step.praise());
        assert_eq!((step.is_solved_alone(), step.next()), (before_solving.is_empty(), next));
    }

    #[test]
    fn only_a_step_without_help_is_praised_as_done() {
        check(step(Lesson::Line, 0), &[Miss, Hint], "on your own", NextStep);
        check(step(Lesson::Line, 2), &[], "finished this lesson", NextLesson(Lesson::Block));
        check(step(Lesson::FiveInARow, 3), &[], "finished this lesson", DailyPuzzle);
        check(step(Lesson::Draw, 0), &[Hint], "without help", NextStep);
        check(step(Lesson::Draw, 2), &[], "never to lose", NextLesson(Lesson::Ultimate));
    }

    #[test]
    fn a_lesson_with_help_opens_at_that_step_until_it_is_managed_alone() {
        let (lesson, mut progress) = (Lesson::Fork, Progress::default());
        for (index, before) in [&[][..], &[Hint], &[]].into_iter().enumerate() {
            solve(step(lesson, index), before, &mut progress);
        }
        assert_eq!(
            (progress.state_of(lesson), first_step(lesson, &progress)),
            (Some(LessonState::Helped), 1)
        );
        solve(step(lesson, 1), &[], &mut progress);
        solve(step(lesson, 2), &[Miss], &mut progress);
        assert_eq!((progress.state_of(lesson), first_step(lesson, &progress)), (Some(LessonState::Alone), 0));
    }

    #[test]
    fn only_a_first_step_shows_its_square_and_the_test_shows_nothing() {
        assert_eq!(step(Lesson::Fork, 0).help(), HelpLevel::LinesAndSquare);
        assert_eq!(CurrentStep { is_practice: true, ..step(Lesson::Fork, 0) }.help(), HelpLevel::Lines);
        assert_eq!(step(Lesson::Fork, 1).help(), HelpLevel::Lines);
        assert_eq!(step(Lesson::Draw, 0).help(), HelpLevel::Nothing);
    }
}
