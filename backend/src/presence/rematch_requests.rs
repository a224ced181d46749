//! Ends a request for a rematch once its asker is no longer present.

use super::tracker::PresenceTracker;
use crate::{
    game::{GameAction, GameRegistry, GameService, sweep},
    store::Store,
    time::Timeouts,
};

/// Never returns.
pub async fn lapse_rematch_requests(
    store: &Store,
    games: &GameRegistry,
    service: &GameService,
    presence: &PresenceTracker,
    timeouts: Timeouts,
) {
    let asker_gone = async |limit| store.games_with_asker_gone(None, games.now(), &timeouts, limit).await;
    let lapse = async |id| {
        let channel = games.open(id).await?;
        let version = channel.latest().version();
        // The list may be from before they came back, or asked again.
        presence.flush().await?;
        if store.games_with_asker_gone(Some(id), games.now(), &timeouts, 1).await?.is_empty() {
            return Ok(());
        }
        service.apply_action(&channel, GameAction::LapseRematch { version }).await
    };
    sweep(timeouts.tick, asker_gone, store.background_concurrency(), lapse).await;
}
