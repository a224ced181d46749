//! Runs one attempt at an exercise: has the engine judge each move, and plays out its feedback.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use tictactoe_shared::{
    Square,
    lessons::{Exercise, MoveFeedback},
};

use super::state::{AttemptPhase, AttemptState, HelpLevel};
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

/// What a screen may want to keep count of.
#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseEvent {
    Miss,
    Hint,
    Solved,
}

/// How much help a screen gives unasked, and its callback for the learner's progress.
#[derive(Clone, Copy)]
pub struct ExerciseOptions {
    pub help: HelpLevel,
    pub help_after_miss: HelpLevel,
    pub on_event: Callback<ExerciseEvent>,
}

impl ExerciseOptions {
    pub const fn without_help(on_event: Callback<ExerciseEvent>) -> Self {
        Self { help: HelpLevel::Nothing, help_after_miss: HelpLevel::Nothing, on_event }
    }
}

#[derive(Clone, Copy)]
pub struct ExerciseAttempt {
    pub state: RwSignal<AttemptState>,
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
            state: RwSignal::new(AttemptState::new(exercise, options.help)),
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
        match self.state.with_untracked(|state| state.phase) {
            AttemptPhase::Asking => self.play(square),
            AttemptPhase::Judging => self.notices.show_transient_error(MoveBlocker::NotYourTurn),
            AttemptPhase::Missed(_) => self.try_again(),
            AttemptPhase::PlayingOut(_) | AttemptPhase::Solved => {}
        }
    }

    /// Takes back the wrong move, and what it led to.
    pub fn try_again(self) {
        self.ask(self.options.help_after_miss);
    }

    pub fn hint(self) {
        if self.state.with_untracked(|state| state.phase == AttemptPhase::Asking && state.offers_hint()) {
            self.notices.clear_transient_error();
            self.state.write().ask(HelpLevel::LinesAndSquare);
            self.task.replace(async move {
                if self.load_guide().await {
                    self.options.on_event.run(ExerciseEvent::Hint);
                }
            });
        }
    }

    /// For an exercise that was solved before.
    pub fn replay_solution(self) {
        self.state.write().phase = AttemptPhase::Solved;
        let replay = async move {
            let mut exercise = self.exercise();
            loop {
                let square = self.engine.guide(exercise.clone()).await?.square;
                match self.engine.respond(exercise, square).await? {
                    MoveFeedback::GoesOn { reply, goal } => {
                        self.play_out(&[square, reply], REPLY_MS).await;
                        exercise = Exercise { position: self.state.read_untracked().shown.clone(), goal };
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

    fn exercise(self) -> Exercise {
        self.state.read_untracked().exercise.clone()
    }

    /// Gives the learner the turn.
    fn ask(self, help: HelpLevel) {
        self.notices.clear_transient_error();
        self.state.write().ask(help);
        // Even with no help to show, so that the engine is loaded before the first move, which may be made offline.
        self.task.replace(async move { _ = self.load_guide().await });
    }

    /// Says whether the guide is there to be shown.
    async fn load_guide(self) -> bool {
        if self.state.read_untracked().guide.is_some() {
            return true;
        }
        let Some(guide) = self.engine.guide(self.exercise()).await else {
            if self.state.read_untracked().help != HelpLevel::Nothing {
                self.state.write().help = HelpLevel::Nothing;
                self.notices.show_error(t!(exercise_not_judged));
            }
            return false;
        };
        self.state.write().guide = Some(guide);
        true
    }

    fn play(self, square: Square) {
        let played = self.state.write().play(square);
        match played {
            Ok(()) => {
                self.notices.clear();
                self.task.replace(self.judge(square));
                self.offline_copy.prepare();
            }
            Err(cause) => {
                self.notices.show_transient_error(i18n::illegal_move(self.exercise().position.rules(), cause))
            }
        }
    }

    async fn judge(self, square: Square) {
        let Some(feedback) = self.engine.respond(self.exercise(), square).await else {
            self.ask(self.state.with_untracked(|state| state.help));
            return self.notices.show_error(t!(exercise_not_judged));
        };
        let (event, pause_ms) = match feedback {
            MoveFeedback::GoesOn { .. } => (None, REPLY_MS),
            MoveFeedback::Solved { .. } => (Some(ExerciseEvent::Solved), REPLY_MS),
            MoveFeedback::Missed { .. } => (Some(ExerciseEvent::Miss), PLAY_OUT_MS),
        };
        event.inspect(|&event| self.options.on_event.run(event));
        let line = self.state.write().begin_feedback(&feedback);
        self.play_out(&line, pause_ms).await;
        self.state.write().finish_feedback(&feedback, self.options.help);
        if matches!(feedback, MoveFeedback::GoesOn { .. }) {
            self.ask(self.options.help);
        }
    }

    async fn play_out(self, line: &[Square], pause_ms: u32) {
        for &square in line {
            TimeoutFuture::new(pause_ms).await;
            self.state.update(|state| _ = state.shown.play(square));
        }
    }
}
