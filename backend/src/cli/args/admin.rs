//! The command line of `tictactoe admin`.

use std::ffi::OsString;

use clap::{Args, Subcommand};
use tictactoe_shared::protocol::Route;

use crate::{
    id::{ID_FORMAT, Id},
    server::days,
};

#[derive(Args)]
pub struct AdminOptions {
    #[command(subcommand)]
    pub task: Option<AdminCommand>,
    /// The server's SQLite file or postgres:// URL [default: the file in your data folder]
    #[arg(long, global = true, env = "TICTACTOE_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    pub database: Option<OsString>,
}

#[derive(Subcommand)]
pub enum AdminCommand {
    /// Count what is stored; this is the default
    Totals,
    /// Show a game, a tournament or a class
    Show(CodeArg),
    /// Delete a game, a tournament with its games, or a class with its pupils
    Delete(CodeArg),
    /// Delete the games, tournaments, saves and classes that have not changed for some days
    Prune {
        /// What has changed within this many days stays
        #[arg(long, value_name = "DAYS", value_parser = days)]
        keep_days: u16,
        /// Only count what would be deleted
        #[arg(long)]
        dry_run: bool,
    },
}

#[derive(Args)]
pub struct CodeArg {
    /// Its code or its link
    #[arg(value_name = "CODE", value_parser = code_or_link)]
    pub id: Id,
}

fn code_or_link(text: &str) -> Result<Id, String> {
    let id = match Route::from_typed_code(text) {
        Some(Route::OnlineGame(code)) => code.parse().ok(),
        _ => None,
    };
    id.ok_or_else(|| format!("give a link, or a code of {ID_FORMAT}"))
}
