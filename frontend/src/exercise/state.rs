//! Where a learner stands in one exercise, and what the board shows of it.

use tictactoe_shared::{
    PlayError, Position, Square,
    coordinates::name_of,
    lessons::{Exercise, Guide, Miss, MoveFeedback},
};

use crate::{
    board::Picture,
    i18n::{Message, t},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptPhase {
    /// The learner is to move.
    Asking,
    Judging,
    PlayingOut(Miss),
    Missed(Miss),
    Solved,
}

/// How much the board gives away.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum HelpLevel {
    Nothing,
    Lines,
    LinesAndSquare,
}

pub struct AttemptState {
    /// As it stood when the learner was last to move.
    pub exercise: Exercise,
    /// What is on the board.
    pub shown: Position,
    pub phase: AttemptPhase,
    pub help: HelpLevel,
    /// For `exercise`, once the engine has sent it.
    pub guide: Option<Guide>,
}

impl AttemptState {
    pub fn new(exercise: Exercise, help: HelpLevel) -> Self {
        Self { shown: exercise.position.clone(), exercise, phase: AttemptPhase::Asking, help, guide: None }
    }

    /// Gives the learner the turn, and takes back any wrong move.
    pub fn ask(&mut self, help: HelpLevel) {
        self.shown = self.exercise.position.clone();
        self.phase = AttemptPhase::Asking;
        self.help = help;
    }

    /// Shows the learner's move while the engine judges it.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.shown.play(square)?;
        self.phase = AttemptPhase::Judging;
        Ok(())
    }

    /// Returns the moves that answer the learner's, which the caller plays on `shown` one by one.
    pub fn begin_feedback(&mut self, feedback: &MoveFeedback) -> Vec<Square> {
        match feedback {
            MoveFeedback::GoesOn { reply, .. } => vec![*reply],
            MoveFeedback::Solved { reply } => reply.as_slice().to_vec(),
            MoveFeedback::Missed { miss, line } => {
                self.phase = AttemptPhase::PlayingOut(*miss);
                line.clone()
            }
        }
    }

    /// Once those moves have been played. `help` is for the learner's next move, if there is one.
    pub fn finish_feedback(&mut self, feedback: &MoveFeedback, help: HelpLevel) {
        match *feedback {
            MoveFeedback::GoesOn { goal, .. } => {
                *self = Self::new(Exercise { position: self.shown.clone(), goal }, help)
            }
            MoveFeedback::Solved { .. } => self.phase = AttemptPhase::Solved,
            MoveFeedback::Missed { miss, .. } => self.phase = AttemptPhase::Missed(miss),
        }
    }

    pub fn offers_hint(&self) -> bool {
        matches!(self.phase, AttemptPhase::Asking | AttemptPhase::Judging)
            && self.help < HelpLevel::LinesAndSquare
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&self.shown, self.phase == AttemptPhase::Asking);
        if let Some(guide) = self.guide_from(HelpLevel::Lines) {
            picture.add_hint_lines(&guide.hint_lines, Exercise::LEARNER.mark);
        }
        picture.set_hint(self.guide_from(HelpLevel::LinesAndSquare).map(|guide| guide.square));
        picture
    }

    pub fn hint(&self) -> Option<Message> {
        let square = self.guide_from(HelpLevel::LinesAndSquare)?.square;
        Some(t!(exercise_hint, square = name_of(self.shown.rules(), square)))
    }

    /// For those who cannot see it.
    pub fn last_move(&self) -> Option<Message> {
        let square = name_of(self.shown.rules(), *self.shown.moves().last()?);
        Some(t!(exercise_took, mark = self.shown.turn().mark.other(), square))
    }

    /// The guide, if the learner is to move and has at least this much help.
    fn guide_from(&self, help: HelpLevel) -> Option<&Guide> {
        self.guide.as_ref().filter(|_| self.phase == AttemptPhase::Asking && self.help >= help)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::{
        Preset, Rules,
        lessons::{Difficulty, Lesson, Puzzle},
    };

    use super::*;
    use crate::test_support::square;

    fn answer(state: &mut AttemptState, square: Square) {
        state.play(square).unwrap();
        let feedback = state.exercise.respond(square).unwrap();
        for reply in state.begin_feedback(&feedback) {
            state.shown.play(reply).unwrap();
        }
        state.finish_feedback(&feedback, state.help);
    }

    /// Takes each square that the picture highlights, and returns how many there were.
    fn solve_by_hints(exercise: Exercise) -> usize {
        let (mut state, mut moves) = (AttemptState::new(exercise, HelpLevel::LinesAndSquare), 0);
        while state.phase == AttemptPhase::Asking {
            state.guide = state.exercise.guide();
            let hinted = state.picture().cells.into_iter().find(|cell| cell.is_hinted && cell.is_playable);
            answer(&mut state, hinted.unwrap().square);
            moves += 1;
        }
        assert_eq!(state.phase, AttemptPhase::Solved);
        moves
    }

    #[test]
    fn the_hints_lead_through_every_lesson() {
        for lesson in Lesson::ALL {
            for index in 0..lesson.steps().len() {
                assert!(solve_by_hints(lesson.exercise(index).unwrap()) > 0);
            }
        }
    }

    #[test]
    fn a_puzzle_asks_for_each_move_of_its_win() {
        let puzzle = &Puzzle::for_practice(Preset::FiveInARow, Difficulty::Hard)[0];
        assert_eq!(solve_by_hints(puzzle.exercise()), 4);
    }

    #[test]
    fn each_level_of_help_shows_more() {
        let mut state = AttemptState::new(Lesson::Block.exercise(0).unwrap(), HelpLevel::Nothing);
        state.guide = state.exercise.guide();
        for (help, has_lines, hint) in [
            (HelpLevel::Nothing, false, None),
            (HelpLevel::Lines, true, None),
            (HelpLevel::LinesAndSquare, true, Some("Try square 3.")),
        ] {
            state.ask(help);
            let picture = state.picture();
            assert_eq!(!picture.lines.is_empty(), has_lines);
            assert_eq!(picture.cells[2].is_hinted, hint.is_some());
            assert_eq!(state.hint().map(|hint| hint.to_string()).as_deref(), hint);
            assert_eq!(state.offers_hint(), hint.is_none());
        }
    }

    #[test]
    fn a_wrong_move_is_played_out_and_then_taken_back() {
        let exercise = Lesson::Block.exercise(0).unwrap();
        let mut state = AttemptState::new(exercise.clone(), HelpLevel::Nothing);
        assert!(state.play(square(Rules::CLASSIC, "1")).is_err());
        assert_eq!(state.phase, AttemptPhase::Asking);

        answer(&mut state, square(Rules::CLASSIC, "9"));
        assert_eq!(state.phase, AttemptPhase::Missed(Miss::Loses));
        assert_eq!(state.shown.rows(), ["OOO", ".X.", "..X"]);
        assert_eq!(state.last_move().unwrap().to_string(), "O took square 3.");
        assert!(!state.offers_hint());

        state.ask(HelpLevel::Lines);
        assert_eq!((state.phase, state.shown), (AttemptPhase::Asking, exercise.position));
    }
}
