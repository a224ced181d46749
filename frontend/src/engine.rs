//! Asks the Web Worker, so that the page never waits for a search.

use js_sys::Array;
use leptos::prelude::*;
use tictactoe_shared::{
    Level, Position, Save, Square,
    internal::engine::{Advice, Choice},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageChannel, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    browser::{self, events::Events},
    json,
};

const MOVE_MS: u32 = 900;

#[derive(Clone, Copy)]
pub struct Engine {
    /// Started by the first question.
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

pub fn provide_engine() {
    provide_context(Engine { worker: StoredValue::new_local(None) });
}

pub fn use_engine() -> Engine {
    expect_context()
}

impl Engine {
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

    /// Never finishes if a later question overtakes this one.
    async fn ask(self, position: &Position, level: Option<Level>, milliseconds: u32) -> Option<String> {
        let worker = self.worker.get_value().or_else(start_worker)?;
        self.worker.set_value(Some(worker.clone()));
        let channel = MessageChannel::new().ok()?;
        let question = [
            json::write(&Save::new(position.clone())).into(),
            level.map(|level| level.to_string()).into(),
            JsValue::from(milliseconds),
        ];
        worker.post_message_with_transfer(&Array::from_iter(question), &Array::of1(&channel.port2())).ok()?;

        let port = channel.port1();
        port.start();
        let event = Events::of(&[(&port, "message"), (&worker, "error")]).next().await;
        port.close();
        let answer = event?.unchecked_into::<MessageEvent>().data().as_string();
        if answer.is_none() {
            // The next question starts afresh.
            worker.terminate();
            self.worker.set_value(None);
        }
        answer
    }
}

fn start_worker() -> Option<Worker> {
    let url = document().query_selector("meta[name=worker]").ok()??.get_attribute("content")?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&url, &options).ok()
}
