//! Asks the Web Worker, so that the page never waits for a search.

mod workers;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use tictactoe_shared::{
    Level, Position, Save, Square,
    engine::{Advice, ComputerMove, Effort, obvious_move},
    lessons::{Exercise, Guide, MoveFeedback},
};
use wasm_bindgen::JsValue;

use self::workers::Workers;
use crate::{
    i18n::t,
    notice::{Notices, use_notices},
    platform::{self, json},
};

const MOVE_MS: u32 = 900;
/// Advice takes a number of steps, and a slow phone takes about this long over them.
const ADVICE_MS: u32 = 3_000;
/// How long after its search's own time an answer is late, and is given up. The first one includes a download.
const LATE_MS: u32 = 1_000;
const TIMEOUT_MS: u32 = 7_000;

#[derive(Clone, Copy)]
pub struct ChosenMove {
    pub square: Square,
    /// Whether it is below its level, since the engine or its weights had not arrived.
    pub is_weakened: bool,
}

#[derive(Clone, Copy)]
pub struct Engine {
    workers: Workers,
    is_late: RwSignal<bool>,
    /// Whether the player has been told that the computer is weaker for now.
    has_reported_missing_weights: StoredValue<bool>,
    notices: Notices,
}

pub fn provide_engine() {
    provide_context(Engine {
        workers: Workers::new(),
        is_late: RwSignal::new(false),
        has_reported_missing_weights: StoredValue::new(false),
        notices: use_notices(),
    });
}

pub fn use_engine() -> Engine {
    expect_context()
}

impl Engine {
    /// Whether an answer is overdue, but not yet given up on.
    pub fn is_late(self) -> bool {
        self.is_late.get()
    }

    /// If the engine cannot be loaded, or does not answer in time, it plays an obvious move and the player is told.
    pub async fn choose(self, level: Level, position: &Position) -> Option<ChosenMove> {
        if let Some(square) = level.choose_without_search(position, &mut platform::rng()) {
            return Some(ChosenMove { square, is_weakened: false });
        }
        let request =
            ["choose".into(), to_save_json(position.clone()), level.to_string().into(), MOVE_MS.into()];
        let answer = self.wait_for(ask(self.workers, &request), MOVE_MS).await;
        let Some(ComputerMove { square: Some(square), lacked_weights, .. }) = answer else {
            let (first, second) = (t!(engine_not_loaded), t!(engine_stand_in));
            self.notices.show_error(t!(two_sentences, first, second));
            let square = obvious_move(position, &mut platform::rng())?;
            return Some(ChosenMove { square, is_weakened: true });
        };
        if lacked_weights {
            self.report_missing_weights();
        }
        Some(ChosenMove { square, is_weakened: lacked_weights })
    }

    /// `None` if the engine cannot be loaded, or does not answer in time.
    pub async fn advise(self, position: Position, effort: Effort) -> Option<Advice> {
        let request = ["advise".into(), to_save_json(position), (effort == Effort::Quick).into()];
        let advice: Advice = self.wait_for(ask(self.workers, &request), ADVICE_MS).await?;
        if advice.lacked_weights {
            self.report_missing_weights();
        }
        Some(advice)
    }

    /// As [`advise`](Self::advise), for the learner's move in an exercise.
    pub async fn respond(
        self,
        Exercise { position, goal }: Exercise,
        square: Square,
    ) -> Option<MoveFeedback> {
        let request =
            ["respond".into(), to_save_json(position), json::write(&goal).into(), square.number().into()];
        self.wait_for(ask(self.workers, &request), ADVICE_MS).await
    }

    /// A right move in an exercise, and the lines that explain it.
    pub async fn guide(self, Exercise { position, goal }: Exercise) -> Option<Guide> {
        let request = ["guide".into(), to_save_json(position), json::write(&goal).into()];
        self.wait_for(ask(self.workers, &request), ADVICE_MS).await
    }

    fn report_missing_weights(self) {
        if !self.has_reported_missing_weights.get_value() {
            self.has_reported_missing_weights.set_value(true);
            self.notices.show_info(t!(engine_lacks_weights));
        }
    }

    /// Dropping the future cancels the search.
    async fn wait_for<T>(self, search: impl Future<Output = Option<T>>, milliseconds: u32) -> Option<T> {
        let _late_guard = LateAnswerGuard {
            is_late: self.is_late,
            _timeout: Timeout::new(milliseconds + LATE_MS, move || self.is_late.set(true)),
        };
        platform::with_timeout(milliseconds + TIMEOUT_MS, search).await?
    }
}

fn to_save_json(position: Position) -> JsValue {
    json::write(&Save::new(position)).into()
}

/// A request is the name of one of the engine's functions, and its arguments.
async fn ask<T: DeserializeOwned>(workers: Workers, request: &[JsValue]) -> Option<T> {
    let worker = workers.take().await?;
    let answer = worker.ask(&Array::from_iter(request)).await?;
    workers.put(worker);
    json::read(&answer)
}

/// Counts an answer as late from a timeout on, until it is dropped.
struct LateAnswerGuard {
    is_late: RwSignal<bool>,
    _timeout: Timeout,
}

impl Drop for LateAnswerGuard {
    fn drop(&mut self) {
        self.is_late.set(false);
    }
}
