//! A hold on one topic, through which its state is published and waited for.

use std::sync::Arc;

use tokio::sync::{MutexGuard, watch};

use super::registry::{Broadcast, Slot, TopicState};
use crate::topic::{Audience, Topic};

/// More followers than this are a crowd, which is not woken for each socket that comes or goes.
pub(super) const CROWD: usize = 32;

/// The state of a topic.
pub trait Versioned: Send + Sync + 'static {
    /// Grows with every change.
    fn version(&self) -> u32;
}

pub struct Channel<T> {
    pub(super) slot: Arc<Slot<T>>,
    pub(super) news: watch::Sender<TopicState<T>>,
}

impl<T> Clone for Channel<T> {
    fn clone(&self) -> Self {
        Self { slot: self.slot.clone(), news: self.news.clone() }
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
        let slot = broadcast.hold(topic);
        let known_version = slot.news.get().map_or(0, |news| news.borrow().state.version());
        let was_deleted = slot.news.get().is_some_and(|news| news.borrow().is_deleted);
        let Some(state) = read.await?.map(Arc::new) else {
            if let Some(news) = slot.news.get().filter(|_| known_version > 0) {
                news.send_modify(|snapshot| snapshot.is_deleted = true);
            }
            return Ok(None);
        };
        let news = slot.news.get_or_init(|| {
            let nobody = Audience::default();
            watch::Sender::new(TopicState {
                state: state.clone(),
                is_deleted: false,
                here: nobody,
                elsewhere: nobody,
                is_gathering: false,
            })
        });
        let channel = Self { news: news.clone(), slot };
        if state.version() < known_version || was_deleted {
            // The database has gone back in time, as after a restore, and it is the truth.
            channel.news.send_modify(|snapshot| (snapshot.state, snapshot.is_deleted) = (state, false));
        } else {
            channel.publish(state);
        }
        Ok(Some(channel))
    }

    /// The topic's channel, only if it is open already.
    pub(super) fn find(broadcast: &Broadcast<T>, topic: Topic) -> Option<Self> {
        let slot = broadcast.held(topic)?;
        Some(Self { news: slot.news.get()?.clone(), slot })
    }

    pub fn latest(&self) -> Arc<T> {
        self.news.borrow().state.clone()
    }

    pub fn is_deleted(&self) -> bool {
        self.news.borrow().is_deleted
    }

    /// Tells everyone here of a committed state, unless they have a newer one.
    pub fn publish(&self, state: Arc<T>) {
        self.news.send_if_modified(|snapshot| {
            let is_newer = state.version() > snapshot.state.version();
            if is_newer {
                snapshot.state = state;
            }
            is_newer
        });
    }

    /// Deleting the topic ends the wait too.
    pub async fn wait_for_version_above(&self, version: u32) {
        let has_come = |snapshot: &TopicState<T>| snapshot.state.version() > version || snapshot.is_deleted;
        // This cannot fail, since the channel holds a sender.
        let _ = self.news.subscribe().wait_for(has_come).await;
    }

    /// Lines up this node's writers, so that they do not race each other to the database.
    pub async fn lock(&self) -> MutexGuard<'_, ()> {
        self.slot.writer.lock().await
    }

    pub fn audience_here(&self) -> Audience {
        self.news.borrow().here
    }

    /// Changes the audience. A few followers are woken at once, and a crowd once for all that comes meanwhile.
    ///
    /// They are woken even if the count ends up the same, since a socket may have come and gone.
    pub(super) fn recount(&self, change: impl FnOnce(&mut TopicState<T>)) {
        let is_crowd = self.news.receiver_count() > CROWD;
        let mut starts_gathering = false;
        self.news.send_if_modified(|snapshot| {
            change(snapshot);
            starts_gathering = is_crowd && !snapshot.is_gathering;
            snapshot.is_gathering |= is_crowd;
            !is_crowd
        });
        if starts_gathering {
            let (news, pause) = (self.news.clone(), self.slot.broadcast.presence_batching);
            tokio::spawn(async move {
                tokio::time::sleep(pause).await;
                news.send_modify(|snapshot| snapshot.is_gathering = false);
            });
        }
    }
}
