//! One running server. It touches nothing that belongs to the whole process, so a test can start several.

mod cluster;
mod options;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::cluster::follow_other_nodes;
pub use self::options::{DEFAULT_ADDRESS, ServeOptions, address, days};
use crate::{
    game::{GameRegistry, GameService, OpenGamesCache, Policy, watch_deadlines},
    guest::{SignOuts, Tokens},
    housekeeping, http,
    http::{Allowance, App, Limits},
    metrics::Metrics,
    outages::OutageTracker,
    presence::{PresenceTracker, lapse_rematch_requests},
    quick_match::Matchmaker,
    store::{Location, OpenMode, Store},
    time::{Clock, Timeouts},
    tournament::{TournamentRegistry, TournamentServices},
    workers::{Offload, SearchPool},
};

/// A server that has its address and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
    keep_days: Option<u16>,
}

impl Server {
    /// Takes the address, opens the database, and puts the parts together.
    pub async fn open(options: &ServeOptions, clock: Clock, timeouts: Timeouts) -> anyhow::Result<Self> {
        let listener = http::listen(options.listen).with_context(|| {
            format!("cannot listen on {} (--listen chooses another address)", options.listen)
        })?;
        let metrics = Metrics::new()?;
        let location = Location::new(options.database.as_ref())?;
        let store = Arc::new(
            Store::open(location, OpenMode::Migrate, timeouts, metrics.commit_seconds.clone()).await?,
        );
        store.backfill_game_columns().await.context("cannot upgrade the stored games")?;
        store.backfill_tournament_rows().await.context("cannot upgrade the stored tournaments")?;
        let claim_after = (options.claim_after > 0).then(|| Duration::from_secs(options.claim_after.into()));
        let policy = Policy { claim_after, generated_names: options.generated_names };
        let outages = OutageTracker::start(store.clone(), clock.clone(), timeouts).await;
        let outages = Arc::new(outages.context("cannot read when the server last ran")?);
        let stopping = CancellationToken::new();
        let presence =
            Arc::new(PresenceTracker::new(store.clone(), outages.clone(), timeouts, stopping.clone()));
        let offload = Offload::new();
        let open_games = OpenGamesCache::new(store.clone(), offload.clone(), clock.clone());
        let games = Arc::new(GameRegistry::new(
            store.clone(),
            outages.clone(),
            open_games,
            policy,
            timeouts.presence_batching,
        ));
        let search_pool = Arc::new(SearchPool::new());
        let game_service = Arc::new(GameService::new(
            store.clone(),
            games.clone(),
            search_pool.clone(),
            outages.clone(),
            timeouts,
        ));
        let matchmaker = Arc::new(Matchmaker::new(
            store.clone(),
            games.clone(),
            game_service.clone(),
            outages.clone(),
            presence.clone(),
            timeouts.pairing_wait,
        ));
        let services = TournamentServices::new(
            store.clone(),
            games.clone(),
            game_service.clone(),
            outages.clone(),
            presence.clone(),
            timeouts,
        );
        let sign_outs = Arc::new(SignOuts::default());
        let app = App {
            tokens: Tokens::new(store.clone(), sign_outs.clone(), clock.clone()),
            sign_outs,
            presence,
            matchmaker,
            tournaments: TournamentRegistry::new(services),
            outages,
            store,
            games,
            game_service,
            search_pool,
            offload,
            metrics,
            limits: Limits::new(!options.no_rate_limits),
            allowance: Allowance::new(if options.no_rate_limits { 0 } else { options.daily_allowance }),
            clock,
            timeouts,
            public_url: options.public_url.clone(),
            trusted_proxies: options.trusted_proxy.clone(),
            no_quick_match: options.no_quick_match,
            stopping,
            tasks: TaskTracker::new(),
        };
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            app: Arc::new(app),
            keep_days: options.keep_days,
        })
    }

    /// Where it listens, with the port filled in if the system chose that.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` is ready. Then it closes sockets, lets requests finish and closes the database.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, app, keep_days, .. } = self;
        let show_new_times = || {
            app.presence.renew_after_outage();
            app.games.broadcast().wake_all();
            app.games.open_games().wake_all();
        };
        tokio::select! {
            () = stop => {}
            () = http::accept_connections(listener, app.clone()) => {}
            () = housekeeping::clean_up_periodically(&app) => {}
            () = housekeeping::prune_periodically(&app, keep_days) => {}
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
    }
}
