//! The subscription of a socket, or of a player's long poll, to a channel.

use std::{sync::Arc, time::Duration};

use tictactoe_shared::Player;
use tokio::sync::watch;

use super::{
    backlog::SyncTask,
    channel::{Channel, Versioned},
    registry::TopicState,
};
use crate::topic::Audience;

/// Follows a channel, and counts as one of its audience until it is dropped.
pub struct Subscription<T: Versioned> {
    channel: Channel<T>,
    receiver: watch::Receiver<TopicState<T>>,
    player: Option<Player>,
    /// It is not while its client says that nobody is looking.
    is_counted: bool,
}

impl<T: Versioned> Subscription<T> {
    /// Subscribes as this player, or as a watcher.
    pub fn begin(channel: Channel<T>, player: Option<Player>) -> Self {
        let subscription = Self { receiver: channel.sender.subscribe(), channel, player, is_counted: true };
        subscription.recount(|here| *here.count_mut(player) += 1);
        subscription
    }

    pub fn channel(&self) -> &Channel<T> {
        &self.channel
    }

    fn is_players_last_on_node(&self) -> bool {
        self.player.is_some_and(|player| self.channel.audience_here().players[player.index()] == 1)
    }

    /// Keeps the player counted for a while, or until they have another subscription.
    pub fn linger(mut self, duration: Duration) {
        tokio::spawn(tokio::time::timeout(duration, async move {
            while self.is_players_last_on_node() {
                self.changed().await;
            }
        }));
    }

    /// Counts the subscription as this player's from now on, or as a watcher's, or not at all.
    pub fn count_as(&mut self, player: Option<Player>, is_counted: bool) {
        if (player, is_counted) != (self.player, self.is_counted) {
            self.recount(|here| {
                *here.count_mut(self.player) -= u32::from(self.is_counted);
                *here.count_mut(player) += u32::from(is_counted);
            });
            (self.player, self.is_counted) = (player, is_counted);
        }
    }

    /// Waits until something has changed since the last [`Self::catch_up`].
    pub async fn changed(&mut self) {
        // This cannot fail, since the channel holds a sender.
        let _ = self.receiver.changed().await;
    }

    /// Returns the newest state, and the audience on all nodes.
    pub fn catch_up(&mut self) -> (Arc<T>, Audience) {
        let current = self.receiver.borrow_and_update();
        (current.state.clone(), current.here.plus(current.elsewhere))
    }

    fn recount(&self, change: impl FnOnce(&mut Audience)) {
        self.channel.recount(|current| change(&mut current.here));
        if let Some(backlog) = &self.channel.slot.broadcast.backlog {
            backlog.add(self.channel.slot.topic, SyncTask::EXCHANGE_AUDIENCE);
        }
    }
}

impl<T: Versioned> Drop for Subscription<T> {
    fn drop(&mut self) {
        self.recount(|here| *here.count_mut(self.player) -= u32::from(self.is_counted));
    }
}
