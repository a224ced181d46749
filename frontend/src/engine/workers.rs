//! Starts the Web Workers, and keeps one ready between requests.

use futures::channel::oneshot;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use crate::platform::{asset_url, events::Events, monotonic_ms, with_timeout};

/// A download that is older than this may have stalled, so the next request starts another beside it.
const STALLED_MS: f64 = 6_000.0;
/// It may just be slow, so it goes on for this long.
const DOWNLOAD_MS: u32 = 120_000;

/// Dropping it ends the worker, which is the only way to stop a search.
pub struct EngineWorker(web_sys::Worker);

#[derive(Default)]
struct WorkersState {
    ready: Option<EngineWorker>,
    /// When the latest download began, while it runs.
    loading_since: Option<f64>,
    waiter: Option<oneshot::Sender<EngineWorker>>,
}

#[derive(Clone, Copy)]
pub struct Workers(StoredValue<WorkersState, LocalStorage>);

impl Workers {
    pub fn new() -> Self {
        Self(StoredValue::new_local(WorkersState::default()))
    }

    /// `None` if the download fails. Giving up on this wait does not end the download.
    pub async fn take(self) -> Option<EngineWorker> {
        if let Some(worker) = self.0.write_value().ready.take() {
            return Some(worker);
        }
        let (waiter, arrival) = oneshot::channel();
        self.0.write_value().waiter = Some(waiter);
        let now = monotonic_ms();
        if self.0.read_value().loading_since.is_none_or(|since| now - since > STALLED_MS) {
            self.0.write_value().loading_since = Some(now);
            spawn_local(self.load(now));
        }
        arrival.await.ok()
    }

    pub fn put(self, worker: EngineWorker) {
        let mut state = self.0.write_value();
        state.ready = match state.waiter.take() {
            Some(waiter) => waiter.send(worker).err(),
            None => Some(worker),
        };
    }

    async fn load(self, began: f64) {
        let worker = with_timeout(DOWNLOAD_MS, EngineWorker::start()).await.flatten();
        let was_latest = self.0.write_value().loading_since.take_if(|since| *since == began).is_some();
        match worker {
            Some(worker) => self.put(worker),
            None if was_latest => self.0.write_value().waiter = None,
            None => {}
        }
    }
}

impl EngineWorker {
    async fn start() -> Option<Self> {
        let url = asset_url("worker");
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Self(web_sys::Worker::new_with_options(&url, &options).ok()?);
        // Its first message says that it has loaded.
        worker.next_message().await.map(|_| worker)
    }

    pub async fn ask(&self, request: &js_sys::Array) -> Option<String> {
        self.0.post_message(request).ok()?;
        self.next_message().await
    }

    /// `None` if the worker fails.
    async fn next_message(&self) -> Option<String> {
        let event = Events::of(&[(&self.0, "message"), (&self.0, "error")]).next().await?;
        event.unchecked_into::<MessageEvent>().data().as_string()
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
