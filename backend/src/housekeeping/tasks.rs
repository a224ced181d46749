//! The cleanup that a server does in the background.

use super::prune::{PruneCounts, Pruner};
use crate::{
    http::App,
    store::{Location, StoreError, delete_old_side_copies},
};

/// Never returns.
pub async fn clean_up_periodically(app: &App) {
    loop {
        if let Err(cause) = delete_expired_rows(app).await {
            tracing::warn!(cause = cause.to_string(), "expired rows were not deleted");
        }
        if app.store.needs_wal_purge() {
            app.store.purge_wal().await;
        }
        // The next round makes up for a failure.
        let _ = app.games.detect_deletions().await;
        app.allowance.charge_arenas(&app.tournaments).await;
        app.allowance.forget_idle_addresses();
        app.limits.forget_idle_addresses();
        app.sign_outs.remove_dropped_listeners();
        app.presence.forget_lapsed();
        app.tournaments.remove_idle_handles();
        app.games.broadcast().shrink();
        app.games.open_games().remove_unsubscribed();
        mimalloc::collect(true);
        tokio::time::sleep(app.timeouts.cleanup).await;
    }
}

/// Never returns. Every node may do this, since deleting twice does no harm.
pub async fn prune_periodically(app: &App, keep_days: Option<u16>) {
    let Some(keep_days) = keep_days else { return std::future::pending().await };
    loop {
        match prune(app, keep_days).await {
            Ok(pruned) if pruned == PruneCounts::default() => {}
            Ok(pruned) => tracing::info!(deleted = pruned.to_string(), "pruned"),
            Err(cause) => tracing::warn!(cause = cause.to_string(), "pruning failed"),
        }
        tokio::time::sleep(app.timeouts.pruning).await;
    }
}

/// Never returns.
pub async fn delete_side_copies_periodically(app: &App, location: Location) {
    let Location::File(database) = location else { return std::future::pending().await };
    loop {
        let database = database.clone();
        if let Ok(Err(cause)) = app.offload.run(move || delete_old_side_copies(&database)).await {
            tracing::warn!(cause = cause.to_string(), "an old copy of the database was not deleted");
        }
        tokio::time::sleep(app.timeouts.pruning).await;
    }
}

async fn prune(app: &App, keep_days: u16) -> anyhow::Result<PruneCounts> {
    let (store, offload, now) = (&*app.store, &app.offload, app.games.now());
    let pruned = Pruner { store, offload, now, keep_days, is_dry_run: false }.run().await?;
    for &class in &pruned.idle_classes {
        app.forget_guest().delete_class(class).await.map_err(|error| error.problem)?;
        store.purge_wal().await;
    }
    Ok(pruned)
}

async fn delete_expired_rows(app: &App) -> Result<(), StoreError> {
    let now = app.clock.expiry_time();
    app.store.delete_expired_invites(now).await?;
    app.store.delete_expired_tournaments(now).await?;
    app.store.delete_expired_transfers(now).await?;
    app.store.delete_expired_save_deletions(now).await?;
    app.store.delete_lapsed_presence(app.games.now().play_time()).await?;
    app.matchmaker.remove_stale_rows().await
}
