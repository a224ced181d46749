//! What every handler shares.

use std::sync::Arc;

use ipnet::IpNet;
use tictactoe_shared::protocol::endpoints::SERVER_TIME_HEADER;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    client::ClientInfo,
    daily_allowance::{Allowance, Kilobytes},
    public_url::PublicUrl,
    rate_limits::{Limits, Rate},
};
use crate::{
    class::ClassService,
    error::Result,
    game::{GameRegistry, GameService, HostedGame},
    guest::{ForgetGuest, SignOutCount, SignOuts, Tokens},
    id::{Device, GuestId},
    metrics::Metrics,
    outages::OutageTracker,
    presence::{PresenceKey, PresenceTracker, Report},
    quick_match::Matchmaker,
    store::Store,
    time::{Clock, Timeouts},
    topic::Topic,
    tournament::TournamentRegistry,
    workers::{Offload, SearchPool},
};

pub struct App {
    pub store: Arc<Store>,
    pub tokens: Tokens,
    pub sign_outs: Arc<SignOuts>,
    pub games: Arc<GameRegistry>,
    pub game_service: Arc<GameService>,
    pub matchmaker: Arc<Matchmaker>,
    pub tournaments: TournamentRegistry,
    pub classes: ClassService,
    pub presence: Arc<PresenceTracker>,
    pub outages: Arc<OutageTracker>,
    pub search_pool: Arc<SearchPool>,
    pub offload: Offload,
    pub metrics: Metrics,
    pub limits: Limits,
    pub allowance: Allowance,
    pub clock: Clock,
    pub timeouts: Timeouts,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub metrics_from: Vec<IpNet>,
    pub no_quick_match: bool,
    pub stopping: CancellationToken,
    /// The connections, sockets and commands that a shutdown waits for.
    pub tasks: TaskTracker,
}

pub type AppState = axum::extract::State<Arc<App>>;

/// A token that has been checked.
#[derive(Clone, Copy)]
pub struct Authenticated {
    pub device: Device,
    /// The node's count of sign-outs just before that.
    pub sign_out_count: SignOutCount,
    /// Whether the guest had a row in the quick match queue.
    pub is_queued: bool,
}

impl App {
    /// Finds the guest who holds `token`.
    pub async fn authenticate(&self, token: &str) -> Result<Authenticated> {
        let sign_out_count = self.sign_outs.count();
        let holder = self.tokens.holder_of(token).await?;
        Ok(Authenticated { device: holder.device, sign_out_count, is_queued: holder.is_queued })
    }

    pub fn forget_guest(&self) -> ForgetGuest<'_> {
        let Self { store, tokens, games, game_service, tournaments, .. } = self;
        ForgetGuest { store, tokens, games, game_service, tournaments }
    }

    /// Notes a request about this game. It matters only from a guest who is waiting for an opponent there.
    pub async fn record_request(&self, game: &HostedGame, guest: Option<GuestId>, report: Report) {
        if let Some(key) = PresenceKey::in_game(game, guest) {
            self.presence.record(key, report);
            // The tracker tries again after a failure.
            let _ = Box::pin(self.presence.flush()).await;
        }
    }

    /// Stores an asker's presence ahead of their request for a rematch, which would otherwise lapse at once.
    pub async fn prepare_rematch(&self, game: &HostedGame, guest: GuestId, report: Report) -> Result<()> {
        if game.player_of(guest).is_some() {
            self.presence.record(PresenceKey { topic: Topic::Game(game.id()), guest }, report);
        }
        Ok(self.presence.flush().await?)
    }

    /// Counts something new against both its rate and the day's allowance.
    pub fn charge_new(&self, rate: Rate, size: Kilobytes, client: ClientInfo) -> Result<()> {
        self.limits.spend(rate, client)?;
        self.allowance.spend(size, client)
    }

    /// Closes sockets, answers long polls, and waits for the requests under way.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Lets a client count down without trusting its own clock.
    pub fn time_header(&self) -> [(&'static str, String); 1] {
        [(SERVER_TIME_HEADER, self.clock.now().to_string())]
    }

    /// The path of the public URL, such as `/ttt`. It may be empty.
    pub fn sub_path(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::path)
    }
}
