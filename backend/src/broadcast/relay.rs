//! Keeps the open topics in step with the other nodes.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};

use super::{
    backlog::Chore,
    channel::{Channel, Versioned},
    registry::Broadcast,
};
use crate::{
    store::{Cluster, Notice, StoreError},
    topic::Topic,
};

/// Leaves most of the database's connections to requests.
const CHORES_AT_ONCE: usize = 4;

impl<T: Versioned> Broadcast<T> {
    /// Notes what has to be read again. A notice about a topic that is not held here is ignored.
    pub fn hear(&self, notice: Notice) {
        let is_known = |topic, version| {
            Channel::find(self, topic).is_some_and(|channel| channel.latest().version() >= version)
        };
        match notice {
            Notice::Changed(topic, version, _) if is_known(topic, version) => {}
            Notice::Changed(topic, ..) => self.owe(topic, Chore::READ_STATE),
            Notice::Presence(topic) => self.owe(topic, Chore::READ_AUDIENCE),
            Notice::Linked => self.redo_everything(),
            Notice::SignedOut(_) => {}
        }
    }

    /// Reads every open topic again, and shares its audience again.
    pub fn redo_everything(&self) {
        self.topics().into_iter().for_each(|topic| self.owe(topic, Chore::EVERYTHING));
    }

    /// Works through the backlog for ever. `read` fetches a topic's state, and a chore that fails is kept.
    pub async fn relay(
        self: &Arc<Self>,
        cluster: &Cluster,
        retry_after: Duration,
        read: impl AsyncFn(Topic) -> Result<Option<T>, StoreError>,
    ) {
        let Some(backlog) = &self.backlog else { return };
        let fails = async |(topic, chore)| {
            self.carry_out(cluster, topic, chore, &read)
                .await
                .inspect_err(|_| backlog.add(topic, chore))
                .is_err()
        };
        loop {
            let chores = stream::iter(backlog.take().await);
            let failures: Vec<bool> = chores.map(&fails).buffer_unordered(CHORES_AT_ONCE).collect().await;
            if failures.contains(&true) {
                tokio::time::sleep(retry_after).await;
            }
        }
    }

    fn owe(&self, topic: Topic, chore: Chore) {
        if let (Some(backlog), Some(_)) = (&self.backlog, self.held(topic)) {
            backlog.add(topic, chore);
        }
    }

    async fn carry_out(
        self: &Arc<Self>,
        cluster: &Cluster,
        topic: Topic,
        chore: Chore,
        read: &impl AsyncFn(Topic) -> Result<Option<T>, StoreError>,
    ) -> Result<(), StoreError> {
        let channel = Channel::find(self, topic);
        if chore.share_audience {
            cluster
                .share_audience(topic, channel.as_ref().map(Channel::audience_here).unwrap_or_default())
                .await?;
        }
        if let Some(channel) = channel.filter(|_| chore.read_audience) {
            let elsewhere = cluster.audience_elsewhere(topic).await?;
            channel.recount(|snapshot| snapshot.elsewhere = elsewhere);
        }
        if chore.read_state && self.held(topic).is_some() {
            match Channel::open(self, topic, read(topic)).await {
                // Reading a damaged row again would not mend it.
                Ok(_) | Err(StoreError::Damaged(_)) => {}
                Err(outage) => return Err(outage),
            }
        }
        Ok(())
    }
}
