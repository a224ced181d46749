//! The engine's advice on each position that has come up, and the asking for more.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Analysis, Position, Square,
    engine::{Advice, Effort},
};

use super::inputs::CoachInputs;
use crate::{engine::use_engine, i18n::t, notice::use_notices};

/// Room for the longest game's review, with a better line for each move.
const MAX_ANSWERS: usize = 3_000;
/// Stopping a search costs a new worker, so a long one waits to see whether the player steps on.
const SETTLE_MS: u32 = 120;

#[derive(Clone, PartialEq)]
pub struct AdviceRequest {
    position: Position,
    effort: Effort,
}

struct CachedAdvice {
    /// Advice is for whoever is to move, so it holds whichever mark began.
    moves: Vec<Square>,
    effort: Effort,
    advice: Arc<Advice>,
}

#[derive(Clone, Copy)]
pub struct AdviceCache {
    answers: RwSignal<Vec<CachedAdvice>>,
}

impl AdviceCache {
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
    pub fn question(self, position: Position, effort: Effort) -> Option<AdviceRequest> {
        let is_needed = !position.is_over() && self.advice(position.moves(), effort).is_none();
        is_needed.then_some(AdviceRequest { position, effort })
    }

    /// A new question, and leaving the screen, cancels the one before.
    pub fn keep_answering(self, question: Memo<Option<AdviceRequest>>, inputs: CoachInputs) {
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
                    inputs.withdraw();
                    notices.show_error(t!(engine_not_loaded));
                }
            });
        });
    }

    fn write(self, question: &AdviceRequest, advice: Advice) {
        let (moves, mut answers) = (question.position.moves().to_vec(), self.answers.write());
        answers.retain(|answer| answer.moves != moves);
        // More effort cannot change what is proven throughout.
        let effort = if advice.analysis.exact { Effort::Full } else { question.effort };
        answers.insert(0, CachedAdvice { moves, effort, advice: Arc::new(advice) });
        answers.truncate(MAX_ANSWERS);
    }
}
