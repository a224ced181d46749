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

    /// Notes a sign of life on this game. If that fails, the next one, or its absence, puts it right.
    pub async fn note(&self, game: &HostedGame, player: Option<Player>) {
        // The boxes spare every other socket the room for these calls.
        if player.is_some() && game.is_queued() {
            Box::pin(self.matchmaker.note_host(game.id())).await;
        } else if player.is_some() && player == game.rematch_asker() {
            let _ = Box::pin(self.store.set_asker_seen_at(game.id(), self.clock.now())).await;
        }
    }

    pub async fn note_subscription(&self, subscription: &Subscription<HostedGame>) {
        self.note(&subscription.channel().latest(), subscription.player()).await;
    }

    /// Notes that a long poll is still held. A proxy may hold one for a caller who has since stepped away.
    pub async fn note_held_poll(&self, subscription: &Subscription<HostedGame>) {
        let game = subscription.channel().latest();
        if game.is_queued() {
            self.matchmaker.keep_host(game.id()).await;
        } else {
            self.note_subscription(subscription).await;
        }
    }

    /// Ends the visit of a socket that has closed, or of a long poll that was hung up.
    ///
    /// This node's count of visits elsewhere may be stale. So the player's last visit here marks them as gone
    /// regardless, and before it ends: any visit that they still have hears of that, and notes them again.
    pub async fn end_subscription(&self, subscription: Subscription<HostedGame>) {
        let game = subscription.channel().latest();
        if subscription.player().is_some() && game.is_queued() {
            self.matchmaker.end_host_subscription(subscription).await;
        } else if subscription.player() == game.rematch_asker() && subscription.is_players_last_on_node() {
            self.note_asker_gone(&game).await;
        }
    }

    /// Dates their last sign of life back, so that only the grace is left of the server's patience.
    async fn note_asker_gone(&self, game: &HostedGame) {
        // A server that stops ends every visit itself.
        if !self.stopping.is_cancelled() {
            let seen_at = self.clock.now() - self.timeouts.waiting_presence + self.timeouts.rematch_grace;
            let _ = self.store.set_asker_seen_at(game.id(), seen_at).await;
        }
    }
}
