//! Acts where no guest does, with or without anyone connected: on a clock that has run out, and for a computer that
//! starts a tournament's game or plays another.

use std::time::Duration;

use super::{model::GameAction, registry::GameRegistry, service::GameService, sweep::sweep};
use crate::store::Store;

/// These mostly wait for a search, and not for the database.
const MAX_CONCURRENT_SEARCHES: usize = 128;

/// Never returns.
pub async fn watch_deadlines(store: &Store, games: &GameRegistry, service: &GameService, tick: Duration) {
    let apply = async |id, action| service.apply_action(&games.open(id).await?, action).await;
    let out_of_time = async |limit| store.games_out_of_time(games.now().play_time(), limit).await;
    let computer_to_move = async |limit| store.games_awaiting_the_computer(limit).await;
    tokio::join!(
        sweep(tick, out_of_time, store.background_concurrency(), async |id| apply(id, GameAction::EndOnTime)
            .await),
        sweep(tick, computer_to_move, MAX_CONCURRENT_SEARCHES, async |id| apply(
            id,
            GameAction::ComputerMove
        )
        .await),
    );
}
