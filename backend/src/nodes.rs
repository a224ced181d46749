//! Follows the other nodes. With SQLite there are none, and this is idle.

use crate::{
    director::Office,
    hall::Hall,
    sign_outs::SignOuts,
    store::{Notice, Store},
    timeouts::Timeouts,
    topic::Topic,
};

/// Never returns.
pub async fn follow_other_nodes(
    store: &Store,
    hall: &Hall,
    office: &Office,
    sign_outs: &SignOuts,
    timeouts: Timeouts,
) {
    let Some(cluster) = store.cluster() else { return std::future::pending().await };
    let (games, tournaments, feeds) = (hall.games(), office.bulletins(), hall.feeds());
    let hear = |notice| {
        match notice {
            Notice::SignedOut(guest) => sign_outs.ring_for(guest),
            Notice::Linked => {
                sign_outs.ring_for_everyone();
                feeds.read_everything_again();
            }
            Notice::Changed(_, _, guests) => feeds.note_change(guests.into_iter().flatten()),
            Notice::Presence(_) => {}
        }
        games.hear(notice);
        tournaments.hear(notice);
    };
    let beat = async {
        loop {
            if cluster.beat().await.unwrap_or(false) {
                games.redo_everything();
            }
            tokio::time::sleep(timeouts.node_beat).await;
        }
    };
    let relay_games =
        games.relay(cluster, timeouts.postgres_retry, async |topic: Topic| store.game(topic.id()).await);
    let relay_tournaments = tournaments
        .relay(cluster, timeouts.postgres_retry, async |topic: Topic| office.read(topic.id()).await);
    tokio::join!(cluster.listen(&hear), beat, relay_games, relay_tournaments);
}
