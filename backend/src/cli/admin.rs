//! The command line of `tictactoe admin`.

use std::ffi::OsString;

use clap::{Args, Subcommand};
use tictactoe_shared::protocol::Route;

use crate::code::{FORM_OF_AN_ID, Id};

#[derive(Args)]
pub struct AdminOptions {
    #[command(subcommand)]
    pub task: Option<AdminTask>,
    /// The server's SQLite file or postgres:// URL [default: the file in your data folder]
    #[arg(long, global = true, env = "TICTACTOE_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    pub database: Option<OsString>,
}

#[derive(Subcommand)]
pub enum AdminTask {
    /// Count what is stored; this is the default
    Totals,
    /// Show a game or a tournament, with its names
    Show(Named),
    /// Delete a game, or a tournament with its games
    Delete(Named),
    /// Delete the games, tournaments and saves that have not changed for some days
    Prune {
        /// What has changed within this many days stays
        #[arg(long, value_name = "DAYS", value_parser = super::days)]
        keep_days: u16,
        /// Only count what would be deleted
        #[arg(long)]
        dry_run: bool,
    },
}

#[derive(Args)]
pub struct Named {
    /// Its code or its link
    #[arg(value_name = "CODE", value_parser = code_or_link)]
    pub id: Id,
}

fn code_or_link(text: &str) -> Result<Id, String> {
    let id = match Route::from_typed_code(text) {
        Some(Route::OnlineGame(code)) => code.parse().ok(),
        _ => None,
    };
    id.ok_or_else(|| format!("give a link, or a code of {FORM_OF_AN_ID}"))
}
