//! Follows the other nodes. With SQLite there are none, and this is idle.

use crate::{
    http::App,
    presence::PresenceKey,
    store::{Notification, require_known},
    topic::Topic,
};

/// Never returns.
pub async fn follow_other_nodes(app: &App) {
    let (App { store, games, sign_outs, presence, timeouts, .. }, services) =
        (app, app.tournaments.services());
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
            Notification::HungUp(topic, guest) => {
                presence.note_hang_up_elsewhere(PresenceKey { topic, guest })
            }
            Notification::Left(topic, guest) => presence.note_leaving_elsewhere(PresenceKey { topic, guest }),
            Notification::Audience(_) => {}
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

/// This node would misread what a newer one writes, and write what that one misreads.
pub async fn until_schema_is_newer(app: &App) -> anyhow::Error {
    let Some(cluster) = app.store.cluster() else { return std::future::pending().await };
    loop {
        tokio::time::sleep(app.timeouts.schema_check).await;
        if let Ok(version) = cluster.schema_version().await
            && let Err(cause) = require_known(version)
        {
            return cause.context("stopped, since another node has upgraded the database");
        }
    }
}
