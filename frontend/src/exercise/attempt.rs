//! A learner's way through one exercise. The engine judges each move, and this plays out what it says.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use tictactoe_shared::{
    Position, Square,
    lessons::{Exercise, Guide, Miss, MoveFeedback},
};

use crate::{
    engine::{Engine, use_engine},
    game::MoveBlocker,
    i18n::{self, t},
    notice::{Notices, use_notices},
    platform::{
        offline::{OfflineCopy, use_offline_copy},
        task::CancellableTask,
    },
};

/// Before the reply to a right move.
const REPLY_MS: u32 = 450;
/// Between the moves of a line that is played out, which a child has to follow.
const PLAY_OUT_MS: u32 = 800;

#[derive(Clone, Copy, PartialEq)]
pub enum AttemptPhase {
    /// The learner is to move.
    Asking,
    Judging,
    PlayingOut(Miss),
    Missed(Miss),
    Solved,
}

/// How much the board gives away.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum HelpLevel {
    Nothing,
    Lines,
    LinesAndSquare,
}

/// What a screen may want to keep count of.
#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseEvent {
    Miss,
    Hint,
    Solved,
}

/// What a screen gives away unasked, and how it hears of the learner.
#[derive(Clone, Copy)]
pub struct ExerciseOptions {
    pub help: HelpLevel,
    pub help_after_miss: HelpLevel,
    pub on_event: Callback<ExerciseEvent>,
}

impl ExerciseOptions {
    pub const fn silent(on_event: Callback<ExerciseEvent>) -> Self {
        Self { help: HelpLevel::Nothing, help_after_miss: HelpLevel::Nothing, on_event }
    }
}

#[derive(Clone, Copy)]
pub struct ExerciseAttempt {
    /// As it stood when the learner was last to move.
    pub exercise: RwSignal<Exercise>,
    /// What is on the board.
    pub shown: RwSignal<Position>,
    pub stage: RwSignal<AttemptPhase>,
    pub help: RwSignal<HelpLevel>,
    /// For `exercise`, once it has been asked for and has come.
    pub guide: RwSignal<Option<Guide>>,
    options: ExerciseOptions,
    /// Whatever the engine is being asked, or the board is playing out.
    task: CancellableTask,
    engine: Engine,
    notices: Notices,
    offline_copy: OfflineCopy,
}

impl ExerciseAttempt {
    pub fn new(exercise: Exercise, options: ExerciseOptions) -> Self {
        let attempt = Self {
            shown: RwSignal::new(exercise.position.clone()),
            exercise: RwSignal::new(exercise),
            stage: RwSignal::new(AttemptPhase::Asking),
            help: RwSignal::new(options.help),
            guide: RwSignal::new(None),
            options,
            task: CancellableTask::new(),
            engine: use_engine(),
            notices: use_notices(),
            offline_copy: use_offline_copy(),
        };
        attempt.ask(options.help);
        attempt
    }

    pub fn choose(self, square: Square) {
        let exercise = self.exercise.get_untracked();
        match (self.stage.get_untracked(), exercise.position.after(square)) {
            (AttemptPhase::Asking, Ok(next)) => {
                self.notices.clear();
                self.shown.set(next);
                self.stage.set(AttemptPhase::Judging);
                self.task.replace(self.judge(exercise, square));
                self.offline_copy.prepare();
            }
            (AttemptPhase::Asking, Err(cause)) => {
                self.notices.show_transient_error(i18n::illegal_move(exercise.position.rules(), cause));
            }
            (AttemptPhase::Judging, _) => self.notices.show_transient_error(MoveBlocker::NotYourTurn),
            (AttemptPhase::Missed(_), _) => self.try_again(),
            (AttemptPhase::PlayingOut(_) | AttemptPhase::Solved, _) => {}
        }
    }

    /// Takes back the wrong move, and what it led to.
    pub fn try_again(self) {
        self.ask(self.options.help_after_miss);
    }

    pub fn hint(self) {
        if self.stage.get_untracked() == AttemptPhase::Asking
            && self.help.get_untracked() < HelpLevel::LinesAndSquare
        {
            self.ask(HelpLevel::LinesAndSquare);
            self.options.on_event.run(ExerciseEvent::Hint);
        }
    }

    /// For an exercise that was solved before.
    pub fn replay_solution(self) {
        self.stage.set(AttemptPhase::Solved);
        let replay = async move {
            let mut exercise = self.exercise.get_untracked();
            loop {
                let square = self.engine.guide(exercise.clone()).await?.square;
                match self.engine.respond(exercise, square).await? {
                    MoveFeedback::GoesOn { reply, goal } => {
                        self.play_out(&[square, reply], REPLY_MS).await;
                        exercise = Exercise { position: self.shown.get_untracked(), goal };
                    }
                    MoveFeedback::Solved { reply } => {
                        self.play_out(&[&[square], reply.as_slice()].concat(), REPLY_MS).await;
                        return Some(());
                    }
                    MoveFeedback::Missed { .. } => return None,
                }
            }
        };
        self.task.replace(async { _ = replay.await });
    }

    /// Hands the turn to the learner.
    fn ask(self, help: HelpLevel) {
        let exercise = self.exercise.get_untracked();
        self.notices.clear_transient_error();
        self.shown.set(exercise.position.clone());
        self.stage.set(AttemptPhase::Asking);
        self.help.set(help);
        // Also when nothing is drawn: it has the engine loaded before the first move, which may be made offline.
        self.task.replace(async move {
            if self.guide.read_untracked().is_none() {
                self.guide.set(self.engine.guide(exercise).await);
            }
            if self.guide.read_untracked().is_none() && help != HelpLevel::Nothing {
                self.help.set(HelpLevel::Nothing);
                self.notices.show_error(t!(exercise_not_judged));
            }
        });
    }

    async fn judge(self, exercise: Exercise, square: Square) {
        match self.engine.respond(exercise, square).await {
            Some(MoveFeedback::GoesOn { reply, goal }) => {
                self.play_out(&[reply], REPLY_MS).await;
                self.exercise.set(Exercise { position: self.shown.get_untracked(), goal });
                self.guide.set(None);
                self.ask(self.options.help);
            }
            Some(MoveFeedback::Solved { reply }) => {
                self.options.on_event.run(ExerciseEvent::Solved);
                self.play_out(reply.as_slice(), REPLY_MS).await;
                self.stage.set(AttemptPhase::Solved);
            }
            Some(MoveFeedback::Missed { miss, line }) => {
                self.options.on_event.run(ExerciseEvent::Miss);
                self.stage.set(AttemptPhase::PlayingOut(miss));
                self.play_out(&line, PLAY_OUT_MS).await;
                self.stage.set(AttemptPhase::Missed(miss));
            }
            None => {
                self.ask(self.help.get_untracked());
                self.notices.show_error(t!(exercise_not_judged));
            }
        }
    }

    async fn play_out(self, line: &[Square], pause_ms: u32) {
        for &square in line {
            TimeoutFuture::new(pause_ms).await;
            self.shown.update(|shown| _ = shown.play(square));
        }
    }
}
