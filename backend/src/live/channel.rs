//! A handle to one topic, through which its state is published and waited for.

use std::sync::Arc;

use tokio::sync::{MutexGuard, watch};

use super::registry::{Broadcast, Slot, TopicState};
use crate::topic::{Audience, Topic};

/// With more subscribers than this, changes of presence are batched.
pub(super) const MAX_UNBATCHED: usize = 32;

/// The state of a topic.
pub trait Versioned: Send + Sync + 'static {
    /// Grows with every change.
    fn version(&self) -> u32;
}

pub struct Channel<T> {
    pub(super) slot: Arc<Slot<T>>,
    pub(super) sender: watch::Sender<TopicState<T>>,
}

impl<T> Clone for Channel<T> {
    fn clone(&self) -> Self {
        Self { slot: self.slot.clone(), sender: self.sender.clone() }
    }
}

impl<T: Versioned> Channel<T> {
    /// Holds a topic, and brings it up to date with the state that `read` finds, if it finds one.
    pub async fn open<E>(
        broadcast: &Arc<Broadcast<T>>,
        topic: Topic,
        read: impl Future<Output = Result<Option<T>, E>>,
    ) -> Result<Option<Self>, E> {
        // The slot is held before the read, so that a change committed meanwhile is not missed.
        let slot = broadcast.get_or_insert(topic);
        let known_version = slot.sender.get().map_or(0, |sender| sender.borrow().state.version());
        let was_deleted = slot.sender.get().is_some_and(|sender| sender.borrow().is_deleted);
        let Some(state) = read.await?.map(Arc::new) else {
            if let Some(sender) = slot.sender.get().filter(|_| known_version > 0) {
                sender.send_modify(|current| current.is_deleted = true);
            }
            return Ok(None);
        };
        let sender = slot.sender.get_or_init(|| {
            let nobody = Audience::default();
            watch::Sender::new(TopicState {
                state: state.clone(),
                is_deleted: false,
                here: nobody,
                elsewhere: nobody,
                is_batching: false,
            })
        });
        let channel = Self { sender: sender.clone(), slot };
        if state.version() < known_version || was_deleted {
            // The database has gone back in time, as after a restore, and it is the truth.
            channel.sender.send_modify(|current| (current.state, current.is_deleted) = (state, false));
        } else {
            channel.publish(state);
        }
        Ok(Some(channel))
    }

    /// The topic's channel, only if it is open already.
    pub(super) fn find(broadcast: &Broadcast<T>, topic: Topic) -> Option<Self> {
        let slot = broadcast.get(topic)?;
        Some(Self { sender: slot.sender.get()?.clone(), slot })
    }

    pub fn latest(&self) -> Arc<T> {
        self.sender.borrow().state.clone()
    }

    pub fn is_deleted(&self) -> bool {
        self.sender.borrow().is_deleted
    }

    /// Sends a committed state to this node's subscribers, unless they have a newer one.
    pub fn publish(&self, state: Arc<T>) {
        self.sender.send_if_modified(|current| {
            let is_newer = state.version() > current.state.version();
            if is_newer {
                current.state = state;
            }
            is_newer
        });
    }

    /// Deleting the topic ends the wait too.
    pub async fn wait_for_version_above(&self, version: u32) {
        let is_ready = |current: &TopicState<T>| current.state.version() > version || current.is_deleted;
        // This cannot fail, since the channel holds a sender.
        let _ = self.sender.subscribe().wait_for(is_ready).await;
    }

    /// Serialises this node's writers, so that they do not race each other to the database.
    pub async fn lock(&self) -> MutexGuard<'_, ()> {
        self.slot.writer.lock().await
    }

    pub fn audience_here(&self) -> Audience {
        self.sender.borrow().here
    }

    /// Changes the audience. A few subscribers are woken at once, and many once for a whole batch of changes.
    ///
    /// They are woken even if the count ends up the same, since a socket may have come and gone.
    pub(super) fn recount(&self, change: impl FnOnce(&mut TopicState<T>)) {
        let is_batched = self.sender.receiver_count() > MAX_UNBATCHED;
        let mut starts_batch = false;
        self.sender.send_if_modified(|current| {
            change(current);
            starts_batch = is_batched && !current.is_batching;
            current.is_batching |= is_batched;
            !is_batched
        });
        if starts_batch {
            let (sender, pause) = (self.sender.clone(), self.slot.broadcast.presence_batching);
            tokio::spawn(async move {
                tokio::time::sleep(pause).await;
                sender.send_modify(|current| current.is_batching = false);
            });
        }
    }
}
