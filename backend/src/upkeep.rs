//! The chores that a server does in the background.

use crate::{
    http::App,
    pruning::{Pruned, Pruning},
    store::StoreError,
};

/// Never returns.
pub async fn keep_tidy(app: &App) {
    loop {
        if let Err(cause) = delete_expired_rows(app).await {
            tracing::warn!(cause = cause.to_string(), "expired rows were not deleted");
        }
        if app.store.has_traces() {
            app.store.remove_traces().await;
        }
        // The next round makes up for a failure.
        let _ = app.hall.notice_deletions().await;
        app.allowance.charge_arenas(&app.director).await;
        app.allowance.forget_idle_addresses();
        app.limits.forget_idle_addresses();
        app.sign_outs.forget_dropped_alarms();
        app.director.close_idle_desks();
        app.hall.games().shrink();
        app.hall.feeds().forget_unfollowed();
        mimalloc::collect(true);
        tokio::time::sleep(app.timeouts.upkeep).await;
    }
}

/// Never returns. Every node may do this, since deleting twice does no harm.
pub async fn keep_pruned(app: &App, keep_days: Option<u16>) {
    let Some(keep_days) = keep_days else { return std::future::pending().await };
    loop {
        let (store, offload, now) = (&*app.store, &app.offload, app.hall.now());
        match (Pruning { store, offload, now, keep_days, is_dry_run: false }).run().await {
            Ok(pruned) if pruned == Pruned::default() => {}
            Ok(pruned) => tracing::info!(deleted = pruned.to_string(), "pruned"),
            Err(cause) => tracing::warn!(cause = cause.to_string(), "pruning failed"),
        }
        tokio::time::sleep(app.timeouts.pruning).await;
    }
}

async fn delete_expired_rows(app: &App) -> Result<(), StoreError> {
    let now = app.clock.now();
    app.store.delete_expired_invites(now).await?;
    app.store.delete_expired_tournaments(now).await?;
    app.store.delete_expired_transfers(now).await?;
    app.store.forget_old_deletions(now).await?;
    app.matchmaker.tidy().await
}
