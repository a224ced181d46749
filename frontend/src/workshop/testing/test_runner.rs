//! Runs one test at a time. Starting another, or leaving the screen, ends it and its sandbox.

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
    pub state: RwSignal<TestState>,
    /// How many positions have been checked, and of how many.
    pub progress: RwSignal<(usize, usize)>,
    pub error: RwSignal<Option<SandboxError>>,
    running: CancellableTask,
    tested_code: StoredValue<String>,
    /// Takes the writer's moves to the game that is on.
    persons_moves: StoredValue<Option<UnboundedSender<Square>>>,
    next_starter: StoredValue<Player>,
    runner: BotRunner,
    engine: Engine,
    notices: Notices,
}

impl TestRunner {
    pub fn new(rules: Rules, runner: BotRunner) -> Self {
        Self {
            rules,
            state: RwSignal::new(TestState::Idle),
            progress: RwSignal::default(),
            error: RwSignal::new(None),
            running: CancellableTask::new(),
            tested_code: StoredValue::default(),
            persons_moves: StoredValue::new(None),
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
            self.state.set(TestState::Report { report: grader.report(), shown: 0 });
            // Someone who has typed on meanwhile keeps the editor in view.
            if !untrack(|| self.is_outdated()) {
                focus::follow(".test-panel .explanation");
            }
            Ok(())
        });
    }

    pub fn stop(self) {
        self.running.cancel();
        self.state.set(TestState::Idle);
    }

    /// Whether the editor has other code than the latest test had.
    pub fn is_outdated(self) -> bool {
        *self.tested_code.read_value() != *self.runner.code_box.code.read()
    }

    /// The bot starts every other game.
    pub fn play(self, opponent: TestOpponent) {
        let first = self.next_starter.get_value();
        self.next_starter.set_value(first.other());
        let (sender, mut persons_moves) = unbounded();
        self.persons_moves.set_value(Some(sender));
        let mut position = Position::new(self.rules, started_by(first));
        let state = move |position: &Position| TestState::Game { position: position.clone(), opponent };
        self.run(state(&position), async move |sandbox| {
            while !position.is_over() {
                let square = match opponent {
                    _ if position.turn().player == BOT => {
                        Some(with_pause(self.ask(sandbox, &position)).await?)
                    }
                    TestOpponent::Computer(level) => {
                        with_pause(self.engine.choose(level, &position)).await.map(|chosen| chosen.square)
                    }
                    TestOpponent::Person => persons_moves.next().await,
                };
                let Some(square) = square else { break };
                if position.play(square).is_ok() {
                    self.state.set(state(&position));
                }
            }
            Ok(())
        });
    }

    /// The writer has chosen a square. On the empty board that starts a game.
    pub fn take(self, square: Square) {
        match self.state.get_untracked() {
            TestState::Idle => {
                self.play(TestOpponent::Person);
                self.take(square);
            }
            TestState::Game { position, opponent: TestOpponent::Person } if !position.is_over() => {
                match position.after(square) {
                    _ if position.turn().player == BOT => self.notices.show_error(t!(error_not_your_turn)),
                    Err(error) => self.notices.show_error(i18n::illegal_move(position.rules(), error)),
                    Ok(position) => {
                        self.state.set(TestState::Game { position, opponent: TestOpponent::Person });
                        self.persons_moves.read_value().as_ref().map(|game| game.unbounded_send(square));
                    }
                }
            }
            _ => self.notices.show_info(t!(bot_no_game_on)),
        }
    }

    fn run(
        self,
        state: TestState,
        test: impl AsyncFnOnce(&mut Sandbox) -> Result<(), SandboxError> + 'static,
    ) {
        focus::follow(".test-panel .board-space");
        self.notices.clear();
        self.error.set(None);
        self.state.set(state);
        self.tested_code.set_value(self.runner.code_box.code.get_untracked());
        self.running.replace(async move {
            let outcome = match self.runner.start().await {
                Ok(mut sandbox) => test(&mut sandbox).await,
                Err(error) => {
                    self.state.set(TestState::Stopped(None));
                    Err(error)
                }
            };
            self.error.set(outcome.err());
        });
    }

    /// If the bot fails, the board shows what it was asked.
    async fn ask(self, sandbox: &mut Sandbox, position: &Position) -> Result<Square, SandboxError> {
        let answer = sandbox.choose(&game_at(position), position).await;
        answer.inspect_err(|_| self.state.set(TestState::Stopped(Some(position.clone()))))
    }
}

async fn with_pause<T>(choice: impl Future<Output = T>) -> T {
    join(choice, TimeoutFuture::new(PAUSE_MS)).await.0
}
