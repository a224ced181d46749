//! Follows the other nodes. With SQLite there are none, and this is idle.

use crate::{
    game::GameRegistry,
    guest::SignOuts,
    store::{Notification, Store},
    time::Timeouts,
    topic::Topic,
    tournament::TournamentServices,
};

/// Never returns.
pub async fn follow_other_nodes(
    store: &Store,
    games: &GameRegistry,
    services: &TournamentServices,
    sign_outs: &SignOuts,
    timeouts: Timeouts,
) {
    let Some(cluster) = store.cluster() else { return std::future::pending().await };
    let (game_topics, tournament_topics, open_games) =
        (games.broadcast(), services.broadcast(), games.open_games());
    let handle_notification = |notification| {
        match notification {
            Notification::SignedOut(guest) => sign_outs.notify_guest(guest),
            Notification::Connected => {
                sign_outs.notify_all();
                open_games.invalidate_all();
            }
            Notification::Changed(_, _, guests) => open_games.invalidate(guests.into_iter().flatten()),
            Notification::Presence(_) => {}
        }
        game_topics.handle_notification(notification);
        tournament_topics.handle_notification(notification);
    };
    let beat = async {
        loop {
            if cluster.heartbeat().await.unwrap_or(false) {
                game_topics.resync_all();
            }
            tokio::time::sleep(timeouts.node_heartbeat).await;
        }
    };
    let relay_games = game_topics
        .relay(cluster, timeouts.postgres_retry, async |topic: Topic| store.game(topic.id()).await);
    let relay_tournaments =
        tournament_topics
            .relay(cluster, timeouts.postgres_retry, async |topic: Topic| services.read(topic.id()).await);
    tokio::join!(cluster.listen(&handle_notification), beat, relay_games, relay_tournaments);
}
