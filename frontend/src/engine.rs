//! Asks the Web Worker, so that the page never waits for a search.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use tictactoe_shared::{
    Level, Position, Save, Square,
    internal::engine::{Advice, Choice},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    browser::{self, events::Events},
    json,
};

const MOVE_MS: u32 = 900;
/// How far past its search's own time an answer counts as late, and as lost. The first one includes a download.
const LATE_MS: u32 = 1_000;
const LOST_MS: u32 = 7_000;

#[derive(Clone, Copy)]
pub struct Engine {
    /// The worker that answered the last question, until the next takes it.
    idle: StoredValue<Option<Worker>, LocalStorage>,
    is_late: RwSignal<bool>,
}

pub fn provide_engine() {
    provide_context(Engine { idle: StoredValue::new_local(None), is_late: RwSignal::new(false) });
}

pub fn use_engine() -> Engine {
    expect_context()
}

impl Engine {
    /// Whether an answer is overdue, but not yet given up on.
    pub fn is_late(self) -> bool {
        self.is_late.get()
    }

    /// `None` if the engine cannot be loaded.
    pub async fn choose(self, level: Level, position: &Position) -> Option<Square> {
        if let Some(square) = level.choose_without_search(position, &mut browser::rng()) {
            return Some(square);
        }
        json::read::<Choice>(&self.ask(position, Some(level), MOVE_MS).await?)?.square
    }

    /// `None` if the engine cannot be loaded.
    pub async fn advise(self, position: &Position, milliseconds: u32) -> Option<Advice> {
        json::read(&self.ask(position, None, milliseconds).await?)
    }

    /// Dropping the future cancels the search.
    async fn ask(self, position: &Position, level: Option<Level>, milliseconds: u32) -> Option<String> {
        let worker = self.idle.write_value().take().or_else(start_worker)?;
        let mut search = Search { engine: self, worker, is_answered: false };
        let question = [
            json::write(&Save::new(position.clone())).into(),
            level.map(|level| level.to_string()).into(),
            JsValue::from(milliseconds),
        ];
        search.worker.post_message(&Array::from_iter(question)).ok()?;

        let _late = Timeout::new(milliseconds + LATE_MS, move || self.is_late.set(true));
        let mut events = Events::of(&[(&search.worker, "message"), (&search.worker, "error")]);
        let event = events.next_within(milliseconds + LOST_MS).await?;
        let answer = event.unchecked_into::<MessageEvent>().data().as_string();
        search.is_answered = answer.is_some();
        answer
    }
}

/// A worker's time on one question.
struct Search {
    engine: Engine,
    worker: Worker,
    is_answered: bool,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.engine.is_late.set(false);
        if self.is_answered {
            self.engine.idle.set_value(Some(self.worker.clone()));
        } else {
            // Nothing else stops a search, or a download that has stalled. The next question starts afresh.
            self.worker.terminate();
        }
    }
}

fn start_worker() -> Option<Worker> {
    let url = document().query_selector("meta[name=worker]").ok()??.get_attribute("content")?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&url, &options).ok()
}
