//! Runs one trial at a time. Starting another, or leaving the screen, ends it and its sandbox.

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedSender, unbounded},
    future::join,
};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use tictactoe_shared::{
    Player, Position, Rules, Square,
    bot::{
        check::{Grader, questions},
        game_at, started_by,
    },
};

use super::state::{BOT, TestOpponent, TestState};
use crate::{
    engine::{Engine, use_engine},
    i18n::{self, t},
    notice::{Notices, use_notices},
    platform::{focus, task::CancellableTask},
    workshop::{
        runner::BotRunner,
        sandbox::{Sandbox, SandboxError},
    },
};

/// Long enough to follow the moves.
const PAUSE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct TestRunner {
    pub rules: Rules,
    pub stage: RwSignal<TestState>,
    /// How many positions have been checked, and of how many.
    pub progress: RwSignal<(usize, usize)>,
    pub fault: RwSignal<Option<SandboxError>>,
    running: CancellableTask,
    tried_code: StoredValue<String>,
    /// Takes the writer's moves to the game that is on.
    writers_moves: StoredValue<Option<UnboundedSender<Square>>>,
    next_starter: StoredValue<Player>,
    runner: BotRunner,
    engine: Engine,
    notices: Notices,
}

impl TestRunner {
    pub fn new(rules: Rules, runner: BotRunner) -> Self {
        Self {
            rules,
            stage: RwSignal::new(TestState::Idle),
            progress: RwSignal::default(),
            fault: RwSignal::new(None),
            running: CancellableTask::new(),
            tried_code: StoredValue::default(),
            writers_moves: StoredValue::new(None),
            next_starter: StoredValue::new(BOT.other()),
            runner,
            engine: use_engine(),
            notices: use_notices(),
        }
    }

    pub fn check(self) {
        self.progress.set((0, 0));
        self.run(TestState::Checking, async move |sandbox| {
            let ((count, questions), mut grader) = (questions(self.rules), Grader::new(self.rules));
            self.progress.set((0, count));
            for (question, asked) in questions.zip(1..) {
                let square = self.ask(sandbox, &question.position).await?;
                grader.grade(question, square);
                self.progress.set((asked, count));
            }
            self.stage.set(TestState::Report { report: grader.report(), shown: 0 });
            // Someone who has typed on meanwhile keeps the editor in view.
            if !untrack(|| self.is_outdated()) {
                focus::follow(".test-panel .explanation");
            }
            Ok(())
        });
    }

    pub fn stop(self) {
        self.running.cancel();
        self.stage.set(TestState::Idle);
    }

    /// Whether the editor has other code than the latest trial had.
    pub fn is_outdated(self) -> bool {
        *self.tried_code.read_value() != *self.runner.code_box.code.read()
    }

    /// The bot starts every other game.
    pub fn play(self, opposition: TestOpponent) {
        let first = self.next_starter.get_value();
        self.next_starter.set_value(first.other());
        let (sender, mut writers_moves) = unbounded();
        self.writers_moves.set_value(Some(sender));
        let mut position = Position::new(self.rules, started_by(first));
        let stage = move |position: &Position| TestState::Game { position: position.clone(), opposition };
        self.run(stage(&position), async move |sandbox| {
            while !position.is_over() {
                let square = match opposition {
                    _ if position.turn().player == BOT => {
                        Some(unhurried(self.ask(sandbox, &position)).await?)
                    }
                    TestOpponent::Computer(level) => unhurried(self.engine.choose(level, &position)).await,
                    TestOpponent::Writer => writers_moves.next().await,
                };
                let Some(square) = square else { break };
                if position.play(square).is_ok() {
                    self.stage.set(stage(&position));
                }
            }
            Ok(())
        });
    }

    /// The writer has chosen a square. On the empty board that starts a game.
    pub fn take(self, square: Square) {
        match self.stage.get_untracked() {
            TestState::Idle => {
                self.play(TestOpponent::Writer);
                self.take(square);
            }
            TestState::Game { position, opposition: TestOpponent::Writer } if !position.is_over() => {
                match position.after(square) {
                    _ if position.turn().player == BOT => self.notices.show_error(t!(error_not_your_turn)),
                    Err(error) => self.notices.show_error(i18n::illegal_move(position.rules(), error)),
                    Ok(position) => {
                        self.stage.set(TestState::Game { position, opposition: TestOpponent::Writer });
                        self.writers_moves.read_value().as_ref().map(|game| game.unbounded_send(square));
                    }
                }
            }
            _ => self.notices.show_info(t!(bot_no_game_on)),
        }
    }

    fn run(
        self,
        stage: TestState,
        trial: impl AsyncFnOnce(&mut Sandbox) -> Result<(), SandboxError> + 'static,
    ) {
        focus::follow(".test-panel .board-space");
        self.notices.clear();
        self.fault.set(None);
        self.stage.set(stage);
        self.tried_code.set_value(self.runner.code_box.code.get_untracked());
        self.running.replace(async move {
            let outcome = match self.runner.start().await {
                Ok(mut sandbox) => trial(&mut sandbox).await,
                Err(fault) => {
                    self.stage.set(TestState::Stopped(None));
                    Err(fault)
                }
            };
            self.fault.set(outcome.err());
        });
    }

    /// If the bot fails, the board shows what it was asked.
    async fn ask(self, sandbox: &mut Sandbox, position: &Position) -> Result<Square, SandboxError> {
        let answer = sandbox.choose(&game_at(position), position).await;
        answer.inspect_err(|_| self.stage.set(TestState::Stopped(Some(position.clone()))))
    }
}

async fn unhurried<T>(choice: impl Future<Output = T>) -> T {
    join(choice, TimeoutFuture::new(PAUSE_MS)).await.0
}
