//! One running server. It touches nothing that belongs to the whole process, so a test can start several.

mod assemble;
mod cli_tasks;
mod cluster;
mod options;

use std::{net::SocketAddr, sync::Arc};

use anyhow::Context;
use tokio::{net::TcpListener, time::timeout};

use self::{
    assemble::assemble,
    cluster::{follow_other_nodes, until_schema_is_newer},
};
pub use self::{
    cli_tasks::{carry_over, delete_classes},
    options::{DEFAULT_ADDRESS, ServeOptions, address, days},
};
use crate::{
    game::watch_deadlines,
    housekeeping, http,
    http::App,
    metrics::Metrics,
    presence::lapse_rematch_requests,
    store::{Location, OpenMode, Store},
    time::{Clock, Timeouts},
};

/// A server that has its address and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
    location: Location,
    keep_days: Option<u16>,
}

impl Server {
    /// Takes the address, opens the database, and puts the parts together.
    pub async fn open(options: &ServeOptions, clock: Clock, timeouts: Timeouts) -> anyhow::Result<Self> {
        let listener = http::listen(options.listen).with_context(|| {
            format!("cannot listen on {} (--listen chooses another address)", options.listen)
        })?;
        let (location, metrics) = (Location::new(options.database.as_ref())?, Metrics::new()?);
        let store =
            Store::open(location.clone(), OpenMode::Migrate, timeouts, metrics.commit_seconds.clone())
                .await?;
        let app = assemble(Arc::new(store), metrics, options, clock, timeouts).await?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            app: Arc::new(app),
            location,
            keep_days: options.keep_days,
        })
    }

    /// Where it listens, with the port filled in if the system chose that.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` is ready. Then it closes sockets, lets requests finish and closes the database.
    ///
    /// It also stops, with an error, once another node has upgraded the database.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let Self { listener, app, location, keep_days, .. } = self;
        let show_new_times = || {
            app.presence.renew_after_outage();
            app.games.broadcast().wake_all();
            app.games.open_games().wake_all();
        };
        let mut outcome = Ok(());
        tokio::select! {
            () = stop => {}
            cause = until_schema_is_newer(&app) => outcome = Err(cause),
            () = http::accept_connections(listener, app.clone()) => {}
            () = housekeeping::clean_up_periodically(&app) => {}
            () = housekeeping::prune_periodically(&app, keep_days) => {}
            () = housekeeping::delete_side_copies_periodically(&app, location) => {}
            () = app.outages.run(show_new_times) => {}
            () = app.games.open_games().refresh_stale(app.timeouts) => {}
            () = watch_deadlines(&app.store, &app.games, &app.game_service, &app.outages, app.timeouts.tick) => {}
            () = app.presence.run() => {}
            () = lapse_rematch_requests(&app.store, &app.games, &app.game_service, &app.presence, app.timeouts) => {}
            () = app.tournaments.watch() => {}
            () = follow_other_nodes(&app) => {}
        }
        tracing::info!("stopping");
        let _ = timeout(app.timeouts.shutdown_grace, app.shut_down()).await;
        let _ = timeout(app.timeouts.shutdown_grace, app.store.close()).await;
        outcome
    }
}
