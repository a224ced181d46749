//! The settings of a server, as its flags and environment variables give them.

use std::{
    ffi::OsString,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
};

use clap::{Args, FromArgMatches, builder::BoolishValueParser};
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;

use crate::http::PublicUrl;

pub const DEFAULT_ADDRESS: &str = "127.0.0.1:3000";

/// The flags of `tictactoe serve`.
#[derive(Args)]
pub struct ServeOptions {
    /// Where to listen; 0.0.0.0:3000 lets other devices in
    #[arg(long, env = "TICTACTOE_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS, value_parser = address)]
    pub listen: SocketAddr,
    /// A SQLite file, created if missing, or a postgres:// URL [default: a file in your data folder]
    #[arg(long, env = "TICTACTOE_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    pub database: Option<OsString>,
    /// The address that players use, such as https://example.com/ttt; the base of every link
    #[arg(long, env = "TICTACTOE_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// A proxy whose X-Forwarded-For counts; repeat it, or separate several with commas
    #[arg(long, env = "TICTACTOE_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// A scraper that may read /metrics, besides direct callers on this machine; repeat it, or use commas
    #[arg(long, env = "TICTACTOE_METRICS_FROM", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub metrics_from: Vec<IpNet>,
    /// Lift every per-address and per-guest rate or cap; size limits stay
    #[arg(long, env = "TICTACTOE_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,
    /// How much one network address may add to the database in a day; 0 is no limit
    #[arg(long, env = "TICTACTOE_DAILY_ALLOWANCE", value_name = "MB", default_value_t = 250)]
    pub daily_allowance: u32,
    /// How long a turn may last before the opponent may claim the win; 0 is never
    #[arg(long, env = "TICTACTOE_CLAIM_AFTER", value_name = "SECONDS", default_value_t = 120)]
    pub claim_after: u32,
    /// Refuse quick matches, so that people play only whom they invite
    #[arg(long, env = "TICTACTOE_NO_QUICK_MATCH", value_parser = BoolishValueParser::new())]
    pub no_quick_match: bool,
    /// Give every player a generated name, such as Brisk Otter, whatever they type
    #[arg(long, env = "TICTACTOE_GENERATED_NAMES", value_parser = BoolishValueParser::new())]
    pub generated_names: bool,
    /// Delete games, tournaments, saves and classes that have not changed for this many days [default: keep them]
    #[arg(long, env = "TICTACTOE_KEEP_DAYS", value_name = "DAYS", value_parser = days)]
    pub keep_days: Option<u16>,
    /// off, error, warn, info (starts and stops) or debug (every request)
    #[arg(long, env = "TICTACTOE_LOG_LEVEL", value_name = "LEVEL", default_value = "warn")]
    pub log_level: LevelFilter,
}

impl ServeOptions {
    /// What a server has with no flags and no variables.
    pub(super) fn defaults() -> Result<Self, clap::Error> {
        let command = Self::augment_args(clap::Command::new("serve")).mut_args(|arg| arg.env(None));
        Self::from_arg_matches(&command.try_get_matches_from(["serve"])?)
    }
}

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("give an address and a port, such as 127.0.0.1:3000")
}

pub fn days(text: &str) -> Result<u16, &'static str> {
    text.parse().ok().filter(|&days| days > 0).ok_or("give a whole number of days, from 1 to 65535")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().ok().map(IpNet::from);
    text.parse().ok().or_else(single).ok_or("give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}
