//! A learner's way through one exercise. The engine judges each move, and this plays out what it says.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use tictactoe_shared::{
    Position, Square,
    lessons::{Exercise, Guide, Miss, Response},
};

use crate::{
    browser::{
        offline::{OfflineCopy, use_offline_copy},
        task::Task,
    },
    engine::{Engine, use_engine},
    games::Obstacle,
    notice::{Notices, use_notices},
    text::t,
    words,
};

/// Before the reply to a right move.
const REPLY_MS: u32 = 450;
/// Between the moves of a line that is played out, which a child has to follow.
const PLAY_OUT_MS: u32 = 800;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The learner is to move.
    Asking,
    Judging,
    PlayingOut(Miss),
    Missed(Miss),
    Solved,
}

/// How much the board gives away.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Help {
    Nothing,
    Lines,
    LinesAndSquare,
}

/// What a screen may want to keep count of.
#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    Miss,
    Hint,
    Solved,
}

/// What a screen gives away unasked, and how it hears of the learner.
#[derive(Clone, Copy)]
pub struct Tutor {
    pub help: Help,
    pub help_after_miss: Help,
    pub on_happening: Callback<Happening>,
}

impl Tutor {
    pub const fn silent(on_happening: Callback<Happening>) -> Self {
        Self { help: Help::Nothing, help_after_miss: Help::Nothing, on_happening }
    }
}

#[derive(Clone, Copy)]
pub struct Attempt {
    /// As it stood when the learner was last to move.
    pub exercise: RwSignal<Exercise>,
    /// What is on the board.
    pub shown: RwSignal<Position>,
    pub stage: RwSignal<Stage>,
    pub help: RwSignal<Help>,
    /// For `exercise`, once it has been asked for and has come.
    pub guide: RwSignal<Option<Guide>>,
    tutor: Tutor,
    /// Whatever the engine is being asked, or the board is playing out.
    task: Task,
    engine: Engine,
    notices: Notices,
    offline_copy: OfflineCopy,
}

impl Attempt {
    pub fn new(exercise: Exercise, tutor: Tutor) -> Self {
        let attempt = Self {
            shown: RwSignal::new(exercise.position.clone()),
            exercise: RwSignal::new(exercise),
            stage: RwSignal::new(Stage::Asking),
            help: RwSignal::new(tutor.help),
            guide: RwSignal::new(None),
            tutor,
            task: Task::new(),
            engine: use_engine(),
            notices: use_notices(),
            offline_copy: use_offline_copy(),
        };
        attempt.ask(tutor.help);
        attempt
    }

    pub fn choose(self, square: Square) {
        let exercise = self.exercise.get_untracked();
        match (self.stage.get_untracked(), exercise.position.after(square)) {
            (Stage::Asking, Ok(next)) => {
                self.notices.clear();
                self.shown.set(next);
                self.stage.set(Stage::Judging);
                self.task.replace(self.judge(exercise, square));
                self.offline_copy.prepare();
            }
            (Stage::Asking, Err(cause)) => {
                self.notices.refuse_for_now(words::illegal_move(exercise.position.rules(), cause));
            }
            (Stage::Judging, _) => self.notices.refuse_for_now(Obstacle::NotYourTurn),
            (Stage::Missed(_), _) => self.try_again(),
            (Stage::PlayingOut(_) | Stage::Solved, _) => {}
        }
    }

    /// Takes back the wrong move, and what it led to.
    pub fn try_again(self) {
        self.ask(self.tutor.help_after_miss);
    }

    pub fn hint(self) {
        if self.stage.get_untracked() == Stage::Asking && self.help.get_untracked() < Help::LinesAndSquare {
            self.ask(Help::LinesAndSquare);
            self.tutor.on_happening.run(Happening::Hint);
        }
    }

    /// For an exercise that was solved before.
    pub fn replay_solution(self) {
        self.stage.set(Stage::Solved);
        let replay = async move {
            let mut exercise = self.exercise.get_untracked();
            loop {
                let square = self.engine.guide(exercise.clone()).await?.square;
                match self.engine.respond(exercise, square).await? {
                    Response::GoesOn { reply, goal } => {
                        self.play_out(&[square, reply], REPLY_MS).await;
                        exercise = Exercise { position: self.shown.get_untracked(), goal };
                    }
                    Response::Solved { reply } => {
                        self.play_out(&[&[square], reply.as_slice()].concat(), REPLY_MS).await;
                        return Some(());
                    }
                    Response::Missed { .. } => return None,
                }
            }
        };
        self.task.replace(async { _ = replay.await });
    }

    /// Hands the turn to the learner.
    fn ask(self, help: Help) {
        let exercise = self.exercise.get_untracked();
        self.notices.withdraw_passing_refusal();
        self.shown.set(exercise.position.clone());
        self.stage.set(Stage::Asking);
        self.help.set(help);
        // Also when nothing is drawn: it has the engine loaded before the first move, which may be made offline.
        self.task.replace(async move {
            if self.guide.read_untracked().is_none() {
                self.guide.set(self.engine.guide(exercise).await);
            }
            if self.guide.read_untracked().is_none() && help != Help::Nothing {
                self.help.set(Help::Nothing);
                self.notices.refuse(t!(exercise_not_judged));
            }
        });
    }

    async fn judge(self, exercise: Exercise, square: Square) {
        match self.engine.respond(exercise, square).await {
            Some(Response::GoesOn { reply, goal }) => {
                self.play_out(&[reply], REPLY_MS).await;
                self.exercise.set(Exercise { position: self.shown.get_untracked(), goal });
                self.guide.set(None);
                self.ask(self.tutor.help);
            }
            Some(Response::Solved { reply }) => {
                self.tutor.on_happening.run(Happening::Solved);
                self.play_out(reply.as_slice(), REPLY_MS).await;
                self.stage.set(Stage::Solved);
            }
            Some(Response::Missed { miss, line }) => {
                self.tutor.on_happening.run(Happening::Miss);
                self.stage.set(Stage::PlayingOut(miss));
                self.play_out(&line, PLAY_OUT_MS).await;
                self.stage.set(Stage::Missed(miss));
            }
            None => {
                self.ask(self.help.get_untracked());
                self.notices.refuse(t!(exercise_not_judged));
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
