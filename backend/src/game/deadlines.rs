//! Acts where no guest does, with or without anyone connected: on a clock that has run out, after a move that
//! failed, and for a computer that starts a tournament's game or plays another.

use std::time::Duration;

use tictactoe_shared::protocol::ErrorCode;

use super::{model::GameAction, registry::GameRegistry, service::GameService, sweep::sweep};
use crate::{outages::OutageTracker, store::Store};

/// These mostly wait for a search, and not for the database.
const MAX_CONCURRENT_SEARCHES: usize = 128;

/// Never returns.
pub async fn watch_deadlines(
    store: &Store,
    games: &GameRegistry,
    service: &GameService,
    outages: &OutageTracker,
    tick: Duration,
) {
    let out_of_time = async |limit| store.games_out_of_time(outages.settled_play_time(), limit).await;
    let end_on_time = async |id| service.apply_action(&games.open(id).await?, GameAction::EndOnTime).await;

    // At once, and not at the deadline, since other nodes know nothing of the failure.
    let with_failed_move = async |limit| Ok(service.pending_moves.games_with_failed(limit));
    let extend_turn = async |id| match games.open(id).await {
        Ok(channel) => service.extend_turn(&channel).await,
        Err(outage) if outage.code() == ErrorCode::Unavailable => Err(outage),
        Err(_) => {
            service.pending_moves.remove_failed(id);
            Ok(())
        }
    };

    let computer_to_move = async |limit| store.games_awaiting_the_computer(limit).await;
    let move_computer =
        async |id| service.apply_action(&games.open(id).await?, GameAction::ComputerMove).await;
    tokio::join!(
        sweep(tick, out_of_time, store.background_concurrency(), end_on_time),
        sweep(tick, with_failed_move, store.background_concurrency(), extend_turn),
        sweep(tick, computer_to_move, MAX_CONCURRENT_SEARCHES, move_computer),
    );
}
