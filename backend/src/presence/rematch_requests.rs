//! Ends a request for a rematch once its asker has left.

use crate::{
    game::{GameAction, GameRegistry, GameService, sweep},
    store::Store,
    time::{Time, Timeouts},
};

/// Never returns.
pub async fn lapse_rematch_requests(
    store: &Store,
    games: &GameRegistry,
    service: &GameService,
    timeouts: Timeouts,
) {
    let mut last_outage_end = Time::EPOCH;
    let asker_gone = async |limit| {
        let now = games.now();
        // Nobody can be seen during an outage, so every asker counts as seen at its end.
        if now.resumed_at > last_outage_end {
            store.set_all_askers_seen_at(now.resumed_at).await?;
            last_outage_end = now.resumed_at;
        }
        store.games_with_asker_unseen_since(now.time - timeouts.waiting_presence, limit).await
    };
    let lapse = async |id| {
        let channel = games.open(id).await?;
        let game = channel.latest();
        let Some(asker) = game.rematch_asker() else { return Ok(()) };
        // The list may be stale by now, and one socket's closing says nothing about the others.
        let unseen_since = games.now().time - timeouts.waiting_presence;
        if games.audience(&channel).await?.players[asker.index()] > 0
            || store.asker_seen_at(id).await?.is_none_or(|seen_at| seen_at > unseen_since)
        {
            return Ok(());
        }
        service.apply_action(&channel, GameAction::LapseRematch { version: game.version() }).await
    };
    sweep(timeouts.tick, asker_gone, store.background_concurrency(), lapse).await;
}
