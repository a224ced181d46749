//! Follows the other nodes. With SQLite there are none, and this is idle.

use crate::{
    hall::Hall,
    store::{Notice, Store},
    timeouts::Timeouts,
    topic::Topic,
};

/// Never returns.
pub async fn follow_other_nodes(store: &Store, hall: &Hall, timeouts: Timeouts) {
    let Some(cluster) = store.cluster() else { return std::future::pending().await };
    let games = hall.games();
    let hear = |notice| {
        if let Notice::Unlinked | Notice::Linked = notice {
            hall.note_outage();
        }
        games.hear(notice);
    };
    let beat = async {
        loop {
            // A failure counts too, since it may hide that this node had been forgotten.
            if cluster.beat().await.unwrap_or(true) {
                games.redo_everything();
            }
            tokio::time::sleep(timeouts.node_beat).await;
        }
    };
    let relay_games =
        games.relay(cluster, timeouts.postgres_retry, async |Topic::Game(id)| store.game(id).await);
    tokio::join!(cluster.listen(&hear), beat, relay_games);
}
