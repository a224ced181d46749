//! Keeps the open topics in step with the other nodes.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};

use super::{
    backlog::SyncTask,
    channel::{Channel, Versioned},
    registry::Broadcast,
};
use crate::{
    store::{Cluster, Notification, StoreError},
    topic::Topic,
};

/// Leaves most of the database's connections to requests.
const MAX_CONCURRENT_TASKS: usize = 4;

impl<T: Versioned> Broadcast<T> {
    /// Schedules what has to be read again. A notification about a topic that is not open here is ignored.
    pub fn handle_notification(&self, notification: Notification) {
        let is_known = |topic, version| {
            Channel::find(self, topic).is_some_and(|channel| channel.latest().version() >= version)
        };
        match notification {
            Notification::Changed(topic, version, _) if is_known(topic, version) => {}
            Notification::Changed(topic, ..) => self.schedule(topic, SyncTask::READ_STATE),
            Notification::Audience(topic) => self.schedule(topic, SyncTask::READ_AUDIENCE),
            Notification::Connected => self.resync_all(),
            Notification::SignedOut(_) | Notification::HungUp(..) | Notification::Left(..) => {}
        }
    }

    /// Reads every open topic again, and shares its audience again.
    pub fn resync_all(&self) {
        self.topics().into_iter().for_each(|topic| self.schedule(topic, SyncTask::EVERYTHING));
    }

    /// Works through the backlog forever. `read` fetches a topic's state, and a task that fails is kept.
    pub async fn relay(
        self: &Arc<Self>,
        cluster: &Cluster,
        retry_after: Duration,
        read: impl AsyncFn(Topic) -> Result<Option<T>, StoreError>,
    ) {
        let Some(backlog) = &self.backlog else { return };
        let fails = async |(topic, task)| {
            self.execute(cluster, topic, task, &read).await.inspect_err(|_| backlog.add(topic, task)).is_err()
        };
        loop {
            let tasks = stream::iter(backlog.take().await);
            let failures: Vec<bool> =
                tasks.map(&fails).buffer_unordered(MAX_CONCURRENT_TASKS).collect().await;
            if failures.contains(&true) {
                tokio::time::sleep(retry_after).await;
            }
        }
    }

    fn schedule(&self, topic: Topic, task: SyncTask) {
        if let (Some(backlog), Some(_)) = (&self.backlog, self.get(topic)) {
            backlog.add(topic, task);
        }
    }

    async fn execute(
        self: &Arc<Self>,
        cluster: &Cluster,
        topic: Topic,
        task: SyncTask,
        read: &impl AsyncFn(Topic) -> Result<Option<T>, StoreError>,
    ) -> Result<(), StoreError> {
        let channel = Channel::find(self, topic);
        if task.share_audience {
            cluster
                .share_audience(topic, channel.as_ref().map(Channel::audience_here).unwrap_or_default())
                .await?;
        }
        if let Some(channel) = channel.filter(|_| task.read_audience) {
            let elsewhere = cluster.audience_elsewhere(topic).await?;
            channel.recount(|current| current.elsewhere = elsewhere);
        }
        if task.read_state && self.get(topic).is_some() {
            match Channel::open(self, topic, read(topic)).await {
                // Reading a damaged row again would not help.
                Ok(_) | Err(StoreError::Damaged(_)) => {}
                Err(outage) => return Err(outage),
            }
        }
        Ok(())
    }
}
