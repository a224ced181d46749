//! The command line.

mod admin;
mod bots;

use std::{
    ffi::OsString,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, builder::BoolishValueParser};
use clap_complete::Shell;
use ipnet::IpNet;
use tictactoe_shared::{Level, Mark, Player};
use tracing::level_filters::LevelFilter;

pub use self::{
    admin::{AdminOptions, AdminTask},
    bots::{BotOptions, CheckOptions},
};
use crate::public_url::PublicUrl;

const USUAL_ADDRESS: &str = "127.0.0.1:3000";

/// Tic-tac-toe in the browser, over an API and in the terminal. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    serve: ServeOptions,
}

#[derive(Subcommand)]
pub enum Task {
    /// Serve the page and the API
    Serve(ServeOptions),
    /// Play in the terminal
    Play(PlayOptions),
    /// Play your program against the computer, a stranger, a friend or a tournament
    Bot(BotOptions),
    /// Find the positions in which your program goes wrong
    Check(CheckOptions),
    /// See what a server has stored, delete a game or a tournament, or prune by age
    Admin(AdminOptions),
    /// Take a consistent copy of a SQLite database, even while it is being served
    Backup(BackupOptions),
    /// Copy a SQLite database into an empty PostgreSQL one
    Copy(CopyOptions),
    /// Ask a server on this machine whether it is well, as a container's health check does
    Health {
        /// Where it listens
        #[arg(long, env = "TICTACTOE_LISTEN", value_name = "ADDR", default_value = USUAL_ADDRESS, value_parser = address)]
        listen: SocketAddr,
    },
    /// Print the script with which a shell completes these commands
    Completions { shell: Shell },
    /// Print the licence, and the notices of the third-party code in this program
    Notices,
}

/// The flags of `tictactoe serve`.
#[derive(Args)]
pub struct ServeOptions {
    /// Where to listen; 0.0.0.0:3000 lets other devices in
    #[arg(long, env = "TICTACTOE_LISTEN", value_name = "ADDR", default_value = USUAL_ADDRESS, value_parser = address)]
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
    /// Delete games, tournaments and saves that have not changed for this many days [default: keep them]
    #[arg(long, env = "TICTACTOE_KEEP_DAYS", value_name = "DAYS", value_parser = days)]
    pub keep_days: Option<u16>,
    /// off, error, warn, info (starts and stops) or debug (every request)
    #[arg(long, env = "TICTACTOE_LOG_LEVEL", value_name = "LEVEL", default_value = "warn")]
    pub log_level: LevelFilter,
}

#[derive(Args)]
pub struct BackupOptions {
    /// Where to put the copy; it must not exist yet
    pub file: PathBuf,
    /// The SQLite file to copy [default: the one in your data folder]
    #[arg(long, env = "TICTACTOE_DATABASE", value_name = "PATH", hide_env_values = true)]
    pub database: Option<OsString>,
}

#[derive(Args)]
pub struct CopyOptions {
    /// The SQLite file
    #[arg(value_name = "FILE")]
    pub from: OsString,
    /// The postgres:// URL
    #[arg(value_name = "URL", env = "TICTACTOE_DATABASE", hide_env_values = true)]
    pub to: OsString,
}

#[derive(Args)]
pub struct PlayOptions {
    /// Who starts the first game [default: drawn at random]
    #[arg(long, value_name = "1|2")]
    pub first: Option<Player>,
    /// Player 1's mark in the first game [default: drawn at random]
    #[arg(long, value_name = "X|O")]
    pub mark: Option<Mark>,
    /// Let the computer be player 2: random, casual, sharp or best
    #[arg(long, value_name = "LEVEL")]
    pub computer: Option<Level>,
    /// Where -1 saves and -2 loads
    #[arg(long, default_value = "tic.json")]
    pub file: PathBuf,
}

pub fn parse() -> Task {
    let matches = without_empty_variables(Cli::command()).try_get_matches();
    let matches = matches.unwrap_or_else(|error| bots::with_tip(error).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.task.unwrap_or(Task::Serve(cli.serve))
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tictactoe", &mut script);
    script
}

/// Compose files and templates leave a variable empty to mean that it is not set.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |arg: &Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg })
        .mut_subcommands(without_empty_variables)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("give an address and a port, such as 127.0.0.1:3000")
}

fn days(text: &str) -> Result<u16, &'static str> {
    text.parse().ok().filter(|&days| days > 0).ok_or("give a whole number of days, from 1 to 65535")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().ok().map(IpNet::from);
    text.parse().ok().or_else(single).ok_or("give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}
