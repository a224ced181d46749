//! The subcommands and their flags.

mod admin;
mod backup;
mod bots;

use std::{net::SocketAddr, path::PathBuf};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use tictactoe_shared::{Level, Mark, Player};

pub use self::{
    admin::{AdminCommand, AdminOptions},
    backup::{BackupOptions, CarryOverOptions, CopyOptions, RestoreOptions, STANDARD_STREAM},
    bots::{BotOptions, CheckOptions},
};
use crate::server::{DEFAULT_ADDRESS, ServeOptions, address};

/// Tic-tac-toe in the browser, over an API and in the terminal. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    task: Option<CliCommand>,
    #[command(flatten)]
    serve: ServeOptions,
}

#[derive(Subcommand)]
pub enum CliCommand {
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
    /// Replace a SQLite database with a backup; whoever was signed out or forgotten since stays so
    Restore(RestoreOptions),
    /// Repeat the latest sign-outs and forgetting in a PostgreSQL database that was restored from a dump
    CarryOver(CarryOverOptions),
    /// Copy a SQLite database into an empty PostgreSQL one
    Copy(CopyOptions),
    /// Ask a server on this machine whether it is well, as a container's health check does
    Health {
        /// Where it listens
        #[arg(long, env = "TICTACTOE_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS, value_parser = address)]
        listen: SocketAddr,
    },
    /// Print the script with which a shell completes these commands
    Completions { shell: Shell },
    /// Print the licence, and the notices of the third-party code in this program
    Notices,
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

pub fn parse() -> CliCommand {
    let matches = without_empty_variables(Cli::command()).try_get_matches();
    let matches = matches.unwrap_or_else(|error| bots::with_tip(error).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.task.unwrap_or(CliCommand::Serve(cli.serve))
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
