//! The topics that are in memory. Each stays there for as long as someone holds it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak},
    time::Duration,
};

use tokio::sync::watch;

use super::backlog::Backlog;
use crate::topic::{Audience, Topic};

/// Every open topic whose state is a `T`.
pub struct Broadcast<T> {
    slots: Mutex<HashMap<Topic, Weak<Slot<T>>>>,
    /// The work that keeps this node in step with the others, if there can be any.
    pub(super) backlog: Option<Backlog>,
    pub(super) presence_batching: Duration,
}

/// One topic's place in memory.
pub(super) struct Slot<T> {
    pub topic: Topic,
    pub broadcast: Arc<Broadcast<T>>,
    /// This is empty while the state is first being read.
    pub sender: OnceLock<watch::Sender<TopicState<T>>>,
    pub writer: tokio::sync::Mutex<()>,
}

/// Only the newest snapshot is kept, so a slow reader skips ahead.
pub(super) struct TopicState<T> {
    pub state: Arc<T>,
    /// Whether the store no longer has the topic. `state` is then the last that it had.
    pub is_deleted: bool,
    pub here: Audience,
    pub elsewhere: Audience,
    /// Whether the audience has changed and a timer will wake the subscribers.
    pub is_batching: bool,
}

impl<T> Broadcast<T> {
    pub fn new(has_other_nodes: bool, presence_batching: Duration) -> Arc<Self> {
        Arc::new(Self {
            slots: Mutex::default(),
            backlog: has_other_nodes.then(Backlog::default),
            presence_batching,
        })
    }

    pub fn count(&self) -> usize {
        self.slots().len()
    }

    /// Frees the memory that a peak of load needed.
    pub fn shrink(&self) {
        self.slots().shrink_to_fit();
    }

    /// Wakes every subscriber, for when something other than a state has changed.
    pub fn wake_all(&self) {
        for slot in self.topics().into_iter().filter_map(|topic| self.get(topic)) {
            if let Some(sender) = slot.sender.get() {
                sender.send_modify(|_| {});
            }
        }
    }

    pub fn topics(&self) -> Vec<Topic> {
        self.slots().keys().copied().collect()
    }

    /// The topic's slot, only if someone holds it already.
    pub(super) fn get(&self, topic: Topic) -> Option<Arc<Slot<T>>> {
        self.slots().get(&topic).and_then(Weak::upgrade)
    }

    pub(super) fn get_or_insert(self: &Arc<Self>, topic: Topic) -> Arc<Slot<T>> {
        let mut slots = self.slots();
        slots.get(&topic).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot =
                Slot { topic, broadcast: self.clone(), sender: OnceLock::new(), writer: Default::default() };
            let slot = Arc::new(slot);
            slots.insert(topic, Arc::downgrade(&slot));
            slot
        })
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<Topic, Weak<Slot<T>>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        let mut slots = self.broadcast.slots();
        // Someone may have opened the topic again since the last handle was dropped.
        if slots.get(&self.topic).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&self.topic);
        }
    }
}
