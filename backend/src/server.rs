//! One running server. It touches nothing that belongs to the whole process, so a test can start several.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    attendance::Attendance,
    authentication::Tokens,
    cli::ServeOptions,
    deadline_watch::DeadlineWatch,
    director::{Director, Office},
    feeds::Feeds,
    hall::Hall,
    hosted::Policy,
    http::{self, Allowance, App, Limits},
    metrics::Metrics,
    nodes::follow_other_nodes,
    offload::Offload,
    quick_match::Matchmaker,
    referee::Referee,
    sign_outs::SignOuts,
    store::{Location, Store},
    thinking::Thinkers,
    time::Clock,
    timekeeper::Timekeeper,
    timeouts::Timeouts,
    upkeep,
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
        let store = Arc::new(Store::open(location, timeouts, metrics.commit_seconds.clone()).await?);
        store.fill_in_earlier_games(clock.now()).await.context("cannot upgrade the stored games")?;
        let claim_after = (options.claim_after > 0).then(|| Duration::from_secs(options.claim_after.into()));
        let policy = Policy { claim_after, generated_names: options.generated_names };
        let timekeeper =
            Arc::new(Timekeeper::start(store.clone(), clock.clone(), timeouts, claim_after).await);
        let offload = Offload::new();
        let feeds = Feeds::new(store.clone(), offload.clone(), clock.clone());
        let hall = Arc::new(Hall::new(
            store.clone(),
            timekeeper.clone(),
            feeds,
            policy,
            timeouts.presence_gathering,
        ));
        let thinkers = Arc::new(Thinkers::new());
        let referee =
            Arc::new(Referee::new(store.clone(), hall.clone(), thinkers.clone(), timekeeper.clone()));
        let matchmaker =
            Arc::new(Matchmaker::new(store.clone(), hall.clone(), referee.clone(), clock.clone(), timeouts));
        let office = Office::new(store.clone(), hall.clone(), referee.clone(), timekeeper.clone(), timeouts);
        let sign_outs = Arc::new(SignOuts::default());
        let stopping = CancellationToken::new();
        let app = App {
            tokens: Tokens::new(store.clone(), sign_outs.clone(), clock.clone()),
            sign_outs,
            attendance: Attendance::new(
                store.clone(),
                matchmaker.clone(),
                clock.clone(),
                timeouts,
                stopping.clone(),
            ),
            matchmaker,
            director: Director::new(office),
            timekeeper,
            store,
            hall,
            referee,
            thinkers,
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
        let deadline_watch = DeadlineWatch {
            store: &app.store,
            hall: &app.hall,
            referee: &app.referee,
            timeouts: app.timeouts,
        };
        let show_new_times = || {
            app.hall.games().wake_everyone();
            app.hall.feeds().wake_everyone();
        };
        tokio::select! {
            () = stop => {}
            () = http::accept_connections(listener, app.clone()) => {}
            () = upkeep::keep_tidy(&app) => {}
            () = upkeep::keep_pruned(&app, keep_days) => {}
            () = app.timekeeper.run(show_new_times) => {}
            () = app.hall.feeds().keep_fresh(app.timeouts) => {}
            () = deadline_watch.run() => {}
            () = app.director.watch() => {}
            () = follow_other_nodes(&app.store, &app.hall, app.director.office(), &app.sign_outs, app.timeouts) => {}
        }
        tracing::info!("stopping");
        let _ = timeout(app.timeouts.shutdown_grace, app.shut_down()).await;
        let _ = timeout(app.timeouts.shutdown_grace, app.store.close()).await;
    }
}
