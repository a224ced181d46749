//! The engine's advice on each position that has come up, and the requests for more.

use std::collections::HashMap;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Analysis, Position, Square,
    engine::{Advice, Effort},
};

use super::inputs::CoachInputs;
use crate::{engine::use_engine, i18n::t, notice::use_notices};

/// Room for the longest game's review, with a better line for each move.
const MAX_POSITIONS: usize = 3_000;
/// Stopping a search costs a new worker, so a long one waits to see whether the player steps on.
const DEBOUNCE_MS: u32 = 120;

#[derive(Clone, PartialEq)]
pub struct AdviceRequest {
    pub position: Position,
    pub effort: Effort,
}

/// By the moves that lead to each position. Advice is for whoever is to move, so it holds whichever mark began.
#[derive(Default)]
pub struct AdviceCache(HashMap<Vec<Square>, (Effort, Advice)>);

impl AdviceCache {
    /// The advice after these moves, if it has had at least this effort.
    pub fn advice(&self, moves: &[Square], effort: Effort) -> Option<&Advice> {
        self.0.get(moves).filter(|(spent, _)| *spent >= effort).map(|(_, advice)| advice)
    }

    /// What to ask, unless the answer is known or the game is over.
    pub fn request(&self, position: Position, effort: Effort) -> Option<AdviceRequest> {
        let is_needed = !position.is_over() && self.advice(position.moves(), effort).is_none();
        is_needed.then_some(AdviceRequest { position, effort })
    }

    pub fn insert(&mut self, request: &AdviceRequest, advice: Advice) {
        if self.0.len() >= MAX_POSITIONS {
            self.0.clear();
        }
        // More effort cannot change what is proven throughout.
        let effort = if advice.analysis.exact { Effort::Full } else { request.effort };
        self.0.insert(request.position.moves().to_vec(), (effort, advice));
    }
}

/// Has the engine answer each request. A new request, and leaving the screen, cancels the one before.
pub fn fill_cache(cache: RwSignal<AdviceCache>, request: Memo<Option<AdviceRequest>>, inputs: CoachInputs) {
    let (engine, notices) = (use_engine(), use_notices());
    Effect::new(move || {
        let Some(request) = request.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            if request.effort == Effort::Full && !Analysis::is_instant(&request.position) {
                TimeoutFuture::new(DEBOUNCE_MS).await;
            }
            if let Some(advice) = engine.advise(request.position.clone(), request.effort).await {
                cache.write().insert(&request, advice);
            } else {
                inputs.turn_off();
                notices.show_error(t!(engine_not_loaded));
            }
        });
    });
}
