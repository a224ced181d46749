//! A request that waits for a game to change. It counts a player as online, as a socket does.

use std::sync::Arc;

use tictactoe_shared::Player;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    error::Result,
    game::{HostedGame, no_such_game},
    http::app::App,
    live::{Channel, Subscription},
};

/// Returns the game once its version is above `after`, the time is up or the server stops.
pub async fn wait(
    app: &Arc<App>,
    channel: Channel<HostedGame>,
    player: Option<Player>,
    after: u32,
) -> Result<Arc<HostedGame>> {
    if player.is_some() {
        // A caller who hangs up drops this future, so it takes another task to note that they have gone.
        let (answer, answered) = oneshot::channel();
        app.tasks.spawn(wait_as_player(
            app.clone(),
            Subscription::begin(channel.clone(), player),
            after,
            answer,
        ));
        let _ = answered.await;
    } else {
        within_limit(app, channel.wait_for_version_above(after)).await;
    }
    if channel.is_deleted() { Err(no_such_game()) } else { Ok(channel.latest()) }
}

/// Waits for `change`, but no longer than a long poll may.
pub async fn within_limit<T>(app: &App, change: impl Future<Output = T>) -> Option<T> {
    app.stopping.run_until_cancelled(timeout(app.timeouts.long_poll, change)).await?.ok()
}

async fn wait_as_player(
    app: Arc<App>,
    mut subscription: Subscription<HostedGame>,
    after: u32,
    mut answer: oneshot::Sender<()>,
) {
    let time_is_up = Instant::now() + app.timeouts.long_poll;
    // No note is part of the wait, since one that was cut short could land after that of the hang-up.
    app.presence.record_subscription(&subscription).await;
    let mut is_waiting = true;
    while is_waiting && subscription.catch_up().0.version() <= after && !subscription.channel().is_deleted() {
        is_waiting = tokio::select! {
            () = subscription.changed() => true,
            () = sleep_until(time_is_up) => false,
            () = app.stopping.cancelled() => false,
            () = answer.closed() => break,
        };
        app.presence.record_open_poll(&subscription).await;
    }
    match answer.send(()) {
        Ok(()) => subscription.linger(app.timeouts.poll_linger),
        Err(()) => app.presence.end_subscription(subscription).await,
    }
}
