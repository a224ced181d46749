//! The engine's advice on each position that has come up, and the asking for more.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Analysis, Position, Square,
    engine::{Advice, Effort},
};

use super::wishes::Wishes;
use crate::{engine::use_engine, notice::use_notices, text::t};

/// Room for the longest game's review, with a better line for each move.
const MOST_ANSWERS: usize = 3_000;
/// Stopping a search costs a new worker, so a long one waits to see whether the player steps on.
const SETTLE_MS: u32 = 120;

#[derive(Clone, PartialEq)]
pub struct Question {
    position: Position,
    effort: Effort,
}

struct Answer {
    /// Advice is for whoever is to move, so it holds whichever mark began.
    moves: Vec<Square>,
    effort: Effort,
    advice: Arc<Advice>,
}

#[derive(Clone, Copy)]
pub struct Notebook {
    answers: RwSignal<Vec<Answer>>,
}

impl Notebook {
    pub fn new() -> Self {
        Self { answers: RwSignal::new(Vec::new()) }
    }

    /// The advice after these moves, if it has had at least this effort.
    pub fn advice(self, moves: &[Square], effort: Effort) -> Option<Arc<Advice>> {
        let answers = self.answers.read();
        answers
            .iter()
            .find(|answer| answer.effort >= effort && answer.moves == moves)
            .map(|answer| answer.advice.clone())
    }

    /// What to ask, unless the answer is known or the game is over.
    pub fn question(self, position: Position, effort: Effort) -> Option<Question> {
        let is_needed = !position.is_over() && self.advice(position.moves(), effort).is_none();
        is_needed.then_some(Question { position, effort })
    }

    /// A new question, and leaving the screen, cancels the one before.
    pub fn keep_answering(self, question: Memo<Option<Question>>, wishes: Wishes) {
        let (engine, notices) = (use_engine(), use_notices());
        Effect::new(move || {
            let Some(question) = question.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                if question.effort == Effort::Full && !Analysis::is_instant(&question.position) {
                    TimeoutFuture::new(SETTLE_MS).await;
                }
                if let Some(advice) = engine.advise(question.position.clone(), question.effort).await {
                    self.write(&question, advice);
                } else {
                    wishes.withdraw();
                    notices.refuse(t!(engine_not_loaded));
                }
            });
        });
    }

    fn write(self, question: &Question, advice: Advice) {
        let (moves, mut answers) = (question.position.moves().to_vec(), self.answers.write());
        answers.retain(|answer| answer.moves != moves);
        // More effort cannot change what is proven throughout.
        let effort = if advice.analysis.exact { Effort::Full } else { question.effort };
        answers.insert(0, Answer { moves, effort, advice: Arc::new(advice) });
        answers.truncate(MOST_ANSWERS);
    }
}
