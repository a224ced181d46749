//! Puts a server's parts together.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::options::ServeOptions;
use crate::{
    class::ClassService,
    game::{GameRegistry, GameService, OpenGamesCache, Policy},
    guest::{SignOuts, Tokens},
    http::{Allowance, App, Limits},
    metrics::Metrics,
    outages::OutageTracker,
    presence::PresenceTracker,
    quick_match::Matchmaker,
    store::Store,
    time::{Clock, Timeouts},
    tournament::{TournamentRegistry, TournamentServices},
    workers::{Offload, SearchPool},
};

pub async fn assemble(
    store: Arc<Store>,
    metrics: Metrics,
    options: &ServeOptions,
    clock: Clock,
    timeouts: Timeouts,
) -> anyhow::Result<App> {
    store.backfill_game_columns().await.context("cannot upgrade the stored games")?;
    store.backfill_tournament_rows().await.context("cannot upgrade the stored tournaments")?;
    store.backfill_save_columns().await.context("cannot upgrade the stored saves")?;
    let claim_after = (options.claim_after > 0).then(|| Duration::from_secs(options.claim_after.into()));
    let policy = Policy { claim_after, generated_names: options.generated_names };
    let outages = OutageTracker::start(store.clone(), clock.clone(), timeouts).await;
    let outages = Arc::new(outages.context("cannot read when the server last ran")?);
    let stopping = CancellationToken::new();
    let presence = Arc::new(PresenceTracker::new(store.clone(), outages.clone(), timeouts, stopping.clone()));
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
    Ok(App {
        tokens: Tokens::new(store.clone(), sign_outs.clone(), clock.clone()),
        classes: ClassService::new(store.clone(), clock.clone()),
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
        metrics_from: options.metrics_from.clone(),
        no_quick_match: options.no_quick_match,
        stopping,
        tasks: TaskTracker::new(),
    })
}
