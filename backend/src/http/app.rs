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
    error::Result,
    game::{GameRegistry, GameService, HostedGame},
    guest::{SignOutCount, SignOuts, Tokens},
    id::{Device, GuestId, Id},
    metrics::Metrics,
    outages::OutageTracker,
    presence::PresenceTracker,
    quick_match::Matchmaker,
    store::Store,
    time::{Clock, Timeouts},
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
    pub presence: PresenceTracker,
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
}

impl App {
    /// Finds the guest who holds `token`. If they are waiting for a quick match, this counts them as present.
    pub async fn authenticate(&self, token: &str) -> Result<Authenticated> {
        let sign_out_count = self.sign_outs.count();
        let holder = self.tokens.holder_of(token).await?;
        if holder.is_queued {
            self.matchmaker.extend_presence(holder.device.guest).await;
        }
        Ok(Authenticated { device: holder.device, sign_out_count })
    }

    /// Reads a game, and counts `reader` as present in it.
    pub async fn read_game(&self, id: Id, reader: Option<GuestId>) -> Result<Arc<HostedGame>> {
        let game = self.games.open(id).await?.latest();
        self.presence.record(&game, reader.and_then(|guest| game.player_of(guest))).await;
        Ok(game)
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
