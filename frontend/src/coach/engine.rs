//! Asks the Web Worker, so that the page never waits for a search. It starts on the first question.

use std::cell::RefCell;

use futures::{channel::oneshot, future::select};
use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::document;
use serde::Deserialize;
use tictactoe_shared::{Analysis, Level, Position, Save, Square};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget, MessageChannel, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{browser, json};

const MOVE_MS: u32 = 900;

pub const UNAVAILABLE: &str =
    "the coach and the stronger levels could not be loaded; check your connection, or reload";

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Advice {
    pub analysis: Analysis,
    /// The square, and the reason in words.
    pub hint: Option<(Square, String)>,
}

/// `None` if the engine cannot be loaded.
pub async fn choose(level: Level, position: &Position) -> Option<Square> {
    if let Some(square) = level.choose_without_search(position, &mut browser::rng()) {
        return Some(square);
    }
    let answer = json::parse(&ask(position, Some(level), MOVE_MS).await?);
    answer["square"].as_i64()?.try_into().ok()
}

/// `None` if the engine cannot be loaded.
pub async fn advise(position: &Position, milliseconds: u32) -> Option<Advice> {
    json::read(&ask(position, None, milliseconds).await?)
}

/// Never finishes if a later question overtakes this one.
async fn ask(position: &Position, level: Option<Level>, milliseconds: u32) -> Option<String> {
    let worker = WORKER.take().or_else(start)?;
    WORKER.set(Some(worker.clone()));
    let channel = MessageChannel::new().ok()?;
    let question = [
        json::write(&Save::new(position.clone())).into(),
        level.map(|level| level.to_string()).into(),
        JsValue::from(milliseconds),
    ];
    worker.post_message_with_transfer(&Array::from_iter(question), &Array::of1(&channel.port2())).ok()?;

    let port = channel.port1();
    port.start();
    let ((_on_answer, answer), (_on_error, error)) = (next(&port, "message"), next(&worker, "error"));
    let (event, _) = select(answer, error).await.factor_first();
    port.close();
    let answer = event.ok()?.unchecked_into::<MessageEvent>().data().as_string();
    if answer.is_none() {
        // The next question starts afresh.
        WORKER.take().inspect(Worker::terminate);
    }
    answer
}

fn start() -> Option<Worker> {
    let url = document().query_selector("meta[name=worker]").ok()??.get_attribute("content")?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&url, &options).ok()
}

fn next(target: &EventTarget, name: &'static str) -> (EventListener, oneshot::Receiver<Event>) {
    let (sender, receiver) = oneshot::channel();
    (EventListener::once(target, name, move |event| drop(sender.send(event.clone()))), receiver)
}
