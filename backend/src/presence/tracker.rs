//! Follows the players whose leaving matters: a quick match's host, and whoever has asked for a rematch.
//!
//! For anyone else, nothing here reaches the store.

use std::sync::Arc;

use tictactoe_shared::Player;
use tokio_util::sync::CancellationToken;

use crate::{
    game::HostedGame,
    live::Subscription,
    quick_match::Matchmaker,
    store::Store,
    time::{Clock, Timeouts},
};

pub struct PresenceTracker {
    store: Arc<Store>,
    matchmaker: Arc<Matchmaker>,
    clock: Clock,
    timeouts: Timeouts,
    stopping: CancellationToken,
}

impl PresenceTracker {
    pub fn new(
        store: Arc<Store>,
        matchmaker: Arc<Matchmaker>,
        clock: Clock,
        timeouts: Timeouts,
        stopping: CancellationToken,
    ) -> Self {
        Self { store, matchmaker, clock, timeouts, stopping }
    }

    /// Records that the player is present in this game. A failure is ignored, since it is recorded again soon.
    pub async fn record(&self, game: &HostedGame, player: Option<Player>) {
        // Boxed, to keep the future of every other socket small.
        if player.is_some() && game.is_queued() {
            Box::pin(self.matchmaker.mark_present(game.id())).await;
        } else if player.is_some() && player == game.rematch_asker() {
            let _ = Box::pin(self.store.set_asker_seen_at(game.id(), self.clock.now())).await;
        }
    }

    pub async fn record_subscription(&self, subscription: &Subscription<HostedGame>) {
        self.record(&subscription.channel().latest(), subscription.player()).await;
    }

    /// Records that a long poll is still open. A proxy may keep one open for a caller who has since stepped away.
    pub async fn record_open_poll(&self, subscription: &Subscription<HostedGame>) {
        let game = subscription.channel().latest();
        if game.is_queued() {
            self.matchmaker.keep_present(game.id()).await;
        } else {
            self.record_subscription(subscription).await;
        }
    }

    /// Ends the subscription of a socket that has closed, or of a long poll that was hung up.
    ///
    /// This node's count of subscriptions on other nodes may be stale. So the player's last subscription here marks
    /// them as gone regardless. Its end then wakes any other that they have, which marks them as present again.
    pub async fn end_subscription(&self, subscription: Subscription<HostedGame>) {
        let game = subscription.channel().latest();
        if subscription.player().is_some() && game.is_queued() {
            self.matchmaker.end_host_subscription(subscription).await;
        } else if subscription.player() == game.rematch_asker() && subscription.is_players_last_on_node() {
            self.record_asker_gone(&game).await;
        }
    }

    /// Backdates the time at which they were last seen, so that their request lapses after `rematch_grace`.
    async fn record_asker_gone(&self, game: &HostedGame) {
        // When the server stops, the asker has not left.
        if !self.stopping.is_cancelled() {
            let seen_at = self.clock.now() - self.timeouts.waiting_presence + self.timeouts.rematch_grace;
            let _ = self.store.set_asker_seen_at(game.id(), seen_at).await;
        }
    }
}
