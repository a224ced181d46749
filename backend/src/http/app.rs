//! What every handler shares.

use std::sync::Arc;

use ipnet::IpNet;
use tictactoe_shared::protocol::endpoints::SERVER_TIME_HEADER;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    allowance::{Allowance, Kilobytes},
    client::Client,
    limits::{Limits, Rate},
};
use crate::{
    attendance::Attendance,
    authentication::Tokens,
    code::Id,
    director::Director,
    error::Result,
    guest::{Device, GuestId},
    hall::Hall,
    hosted::HostedGame,
    metrics::Metrics,
    offload::Offload,
    public_url::PublicUrl,
    quick_match::Matchmaker,
    referee::Referee,
    sign_outs::{RingCount, SignOuts},
    store::Store,
    thinking::Thinkers,
    time::Clock,
    timekeeper::Timekeeper,
    timeouts::Timeouts,
};

pub struct App {
    pub store: Arc<Store>,
    pub tokens: Tokens,
    pub sign_outs: Arc<SignOuts>,
    pub hall: Arc<Hall>,
    pub referee: Arc<Referee>,
    pub matchmaker: Arc<Matchmaker>,
    pub director: Director,
    pub attendance: Attendance,
    pub timekeeper: Arc<Timekeeper>,
    pub thinkers: Arc<Thinkers>,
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

/// A token that was found good.
#[derive(Clone, Copy)]
pub struct Recognised {
    pub device: Device,
    /// The node's count of sign-outs just before that.
    pub as_of: RingCount,
}

impl App {
    /// Finds the guest who holds `token`, and counts this as a sign of life from them.
    pub async fn recognise(&self, token: &str) -> Result<Recognised> {
        let as_of = self.sign_outs.ring_count();
        let holder = self.tokens.holder_of(token).await?;
        self.matchmaker.note_request(holder).await;
        Ok(Recognised { device: holder.device, as_of })
    }

    /// Reads a game, and counts this as a sign of life there from `reader`.
    pub async fn read_game(&self, id: Id, reader: Option<GuestId>) -> Result<Arc<HostedGame>> {
        let game = self.hall.enter(id).await?.latest();
        self.attendance.note(&game, reader.and_then(|guest| game.player_of(guest))).await;
        Ok(game)
    }

    /// Counts something new against both its rate and the day's allowance.
    pub fn admit_new(&self, rate: Rate, size: Kilobytes, client: Client) -> Result<()> {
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
