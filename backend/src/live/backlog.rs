//! What this node has yet to read from the other nodes, or to send them.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use tokio::sync::Notify;

use crate::topic::Topic;

/// What is pending for one topic.
#[derive(Clone, Copy)]
pub struct SyncTask {
    pub read_state: bool,
    pub read_audience: bool,
    pub share_audience: bool,
}

impl SyncTask {
    pub const READ_STATE: Self = Self { read_state: true, read_audience: false, share_audience: false };
    pub const READ_AUDIENCE: Self = Self { read_state: false, read_audience: true, share_audience: false };
    pub const EXCHANGE_AUDIENCE: Self = Self { share_audience: true, ..Self::READ_AUDIENCE };
    pub const EVERYTHING: Self = Self { read_state: true, ..Self::EXCHANGE_AUDIENCE };
}

/// Holds at most one entry for each topic, however many notifications arrive.
#[derive(Default)]
pub struct Backlog {
    pending: Mutex<HashMap<Topic, SyncTask>>,
    added: Notify,
}

impl Backlog {
    pub fn add(&self, topic: Topic, task: SyncTask) {
        let mut pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        let all = pending.entry(topic).or_insert(task);
        all.read_state |= task.read_state;
        all.read_audience |= task.read_audience;
        all.share_audience |= task.share_audience;
        self.added.notify_one();
    }

    /// Waits for work, and takes all of it.
    pub async fn take(&self) -> HashMap<Topic, SyncTask> {
        self.added.notified().await;
        std::mem::take(&mut self.pending.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
