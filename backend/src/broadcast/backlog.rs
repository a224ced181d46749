//! What this node has yet to read from the other nodes, or to tell them.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use tokio::sync::Notify;

use crate::topic::Topic;

/// What is owed for one topic.
#[derive(Clone, Copy)]
pub struct Chore {
    pub read_state: bool,
    pub read_audience: bool,
    pub share_audience: bool,
}

impl Chore {
    pub const READ_STATE: Self = Self { read_state: true, read_audience: false, share_audience: false };
    pub const READ_AUDIENCE: Self = Self { read_state: false, read_audience: true, share_audience: false };
    pub const EXCHANGE_AUDIENCE: Self = Self { share_audience: true, ..Self::READ_AUDIENCE };
    pub const EVERYTHING: Self = Self { read_state: true, ..Self::EXCHANGE_AUDIENCE };
}

/// Holds at most one entry for each topic, however many notices arrive.
#[derive(Default)]
pub struct Backlog {
    owed: Mutex<HashMap<Topic, Chore>>,
    added: Notify,
}

impl Backlog {
    pub fn add(&self, topic: Topic, chore: Chore) {
        let mut owed = self.owed.lock().unwrap_or_else(PoisonError::into_inner);
        let all = owed.entry(topic).or_insert(chore);
        all.read_state |= chore.read_state;
        all.read_audience |= chore.read_audience;
        all.share_audience |= chore.share_audience;
        self.added.notify_one();
    }

    /// Waits for work, and takes all of it.
    pub async fn take(&self) -> HashMap<Topic, Chore> {
        self.added.notified().await;
        std::mem::take(&mut self.owed.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
