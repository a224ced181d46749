//! The stay of a socket, or of a player's long poll, on a channel.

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
    news: watch::Receiver<TopicState<T>>,
    player: Option<Player>,
}

impl<T: Versioned> Subscription<T> {
    /// Begins as this player's visit, or as a watcher's.
    pub fn begin(channel: Channel<T>, player: Option<Player>) -> Self {
        let subscription = Self { news: channel.news.subscribe(), channel, player };
        subscription.recount(|here| *here.count_mut(player) += 1);
        subscription
    }

    pub fn channel(&self) -> &Channel<T> {
        &self.channel
    }

    pub fn player(&self) -> Option<Player> {
        self.player
    }

    pub fn is_players_last_on_node(&self) -> bool {
        self.player.is_some_and(|player| self.channel.audience_here().players[player.index()] == 1)
    }

    /// Keeps the player counted for a while, or until another visit of theirs takes over.
    pub fn linger(mut self, duration: Duration) {
        tokio::spawn(tokio::time::timeout(duration, async move {
            while self.is_players_last_on_node() {
                self.changed().await;
            }
        }));
    }

    /// Counts the visit as this player's from now on, or as a watcher's.
    pub fn count_as(&mut self, player: Option<Player>) {
        if player != self.player {
            self.recount(|here| {
                *here.count_mut(self.player) -= 1;
                *here.count_mut(player) += 1;
            });
            self.player = player;
        }
    }

    /// Waits until there is news since the last [`Self::catch_up`].
    pub async fn changed(&mut self) {
        // This cannot fail, since the channel holds a sender.
        let _ = self.news.changed().await;
    }

    /// Gives the newest state, and the audience on all nodes.
    pub fn catch_up(&mut self) -> (Arc<T>, Audience) {
        let snapshot = self.news.borrow_and_update();
        (snapshot.state.clone(), snapshot.here.plus(snapshot.elsewhere))
    }

    fn recount(&self, change: impl FnOnce(&mut Audience)) {
        self.channel.recount(|snapshot| change(&mut snapshot.here));
        if let Some(backlog) = &self.channel.slot.broadcast.backlog {
            backlog.add(self.channel.slot.topic, SyncTask::EXCHANGE_AUDIENCE);
        }
    }
}

impl<T: Versioned> Drop for Subscription<T> {
    fn drop(&mut self) {
        self.recount(|here| *here.count_mut(self.player) -= 1);
    }
}
