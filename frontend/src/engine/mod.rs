//! Asks the Web Worker, so that the page never waits for a search.

mod workers;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use tictactoe_shared::{
    Level, Position, Save, Square,
    internal::engine::{Advice, Choice},
};
use wasm_bindgen::JsValue;

use self::workers::Workers;
use crate::{browser, json};

const MOVE_MS: u32 = 900;
/// How far past its search's own time an answer counts as late, and as lost. The first one includes a download.
const LATE_MS: u32 = 1_000;
const LOST_MS: u32 = 7_000;

#[derive(Clone, Copy)]
pub struct Engine {
    workers: Workers,
    is_late: RwSignal<bool>,
}

pub fn provide_engine() {
    provide_context(Engine { workers: Workers::new(), is_late: RwSignal::new(false) });
}

pub fn use_engine() -> Engine {
    expect_context()
}

impl Engine {
    /// Whether an answer is overdue, but not yet given up on.
    pub fn is_late(self) -> bool {
        self.is_late.get()
    }

    /// `None` if the engine cannot be loaded, or does not answer in time.
    pub async fn choose(self, level: Level, position: &Position) -> Option<Square> {
        if let Some(square) = level.choose_without_search(position, &mut browser::rng()) {
            return Some(square);
        }
        json::read::<Choice>(&self.ask(position, Some(level), MOVE_MS).await?)?.square
    }

    /// `None` if the engine cannot be loaded, or does not answer in time.
    pub async fn advise(self, position: &Position, milliseconds: u32) -> Option<Advice> {
        json::read(&self.ask(position, None, milliseconds).await?)
    }

    /// Dropping the future cancels the search.
    async fn ask(self, position: &Position, level: Option<Level>, milliseconds: u32) -> Option<String> {
        let question = [
            json::write(&Save::new(position.clone())).into(),
            level.map(|level| level.to_string()).into(),
            JsValue::from(milliseconds),
        ];
        let _lateness = Lateness {
            is_late: self.is_late,
            _timeout: Timeout::new(milliseconds + LATE_MS, move || self.is_late.set(true)),
        };
        let answer = async {
            let worker = self.workers.take().await?;
            let answer = worker.ask(&Array::from_iter(question)).await?;
            self.workers.put(worker);
            Some(answer)
        };
        browser::within(milliseconds + LOST_MS, answer).await?
    }
}

/// Counts an answer as late from a timeout on, until it is dropped.
struct Lateness {
    is_late: RwSignal<bool>,
    _timeout: Timeout,
}

impl Drop for Lateness {
    fn drop(&mut self) {
        self.is_late.set(false);
    }
}
