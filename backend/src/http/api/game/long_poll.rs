//! A request that waits for a game to change. It counts a player as online and as present, as a socket does.

use std::{sync::Arc, time::Duration};

use tokio::{sync::oneshot, time::timeout};

use crate::{
    error::Result,
    game::{HostedGame, no_such_game},
    http::{api::extract::Viewer, app::App},
    id::GuestId,
    live::{Channel, Subscription},
    presence::{Connection, PresenceKey, Report},
};

/// Returns the game once its version is above `after`, the time is up or the server stops.
pub async fn wait(
    app: &Arc<App>,
    channel: Channel<HostedGame>,
    &Viewer { guest, report, .. }: &Viewer,
    after: u32,
) -> Result<Arc<HostedGame>> {
    let player = guest.and_then(|guest| channel.latest().player_of(guest));
    if player.is_some() && report != Report::Away {
        // A caller who hangs up drops this future, so it takes another task to store that they have gone.
        let (answer, answered) = oneshot::channel();
        let subscription = Subscription::begin(channel.clone(), player);
        app.tasks.spawn(wait_as_player(app.clone(), subscription, (guest, report), after, answer));
        let _ = answered.await;
    } else {
        within_limit(app, Report::Missing, channel.wait_for_version_above(after)).await;
    }
    if channel.is_deleted() { Err(no_such_game()) } else { Ok(channel.latest()) }
}

/// Waits for `change`, but no longer than a long poll may. One that has to renew a report is answered in time for that.
pub async fn within_limit<T>(app: &App, report: Report, change: impl Future<Output = T>) -> Option<T> {
    let for_report =
        if let Report::Present(_) = report { app.timeouts.reported_presence / 2 } else { Duration::MAX };
    app.stopping.run_until_cancelled(timeout(app.timeouts.long_poll.min(for_report), change)).await?.ok()
}

async fn wait_as_player(
    app: Arc<App>,
    mut subscription: Subscription<HostedGame>,
    (guest, report): (Option<GuestId>, Report),
    after: u32,
    mut answer: oneshot::Sender<()>,
) {
    let mut connection = Connection::new(app.presence.clone(), report);
    let change = async {
        loop {
            let game = subscription.catch_up().0;
            connection.count_at(PresenceKey::in_game(&game, guest));
            if game.version() > after || subscription.channel().is_deleted() {
                return;
            }
            subscription.changed().await;
        }
    };
    tokio::select! {
        _ = within_limit(&app, report, change) => {}
        () = answer.closed() => {}
    }
    if answer.send(()).is_ok() {
        connection.finish();
        subscription.linger(app.timeouts.poll_linger);
    } else {
        connection.hang_up().await;
    }
}
