//! The flags of the commands that copy and restore a database.

use std::{ffi::OsString, path::PathBuf};

use clap::Args;

/// Stands for standard input or output, in place of a file.
pub const STANDARD_STREAM: &str = "-";

#[derive(Args)]
pub struct BackupOptions {
    /// Where to put the copy; it must not exist yet, and - is standard output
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
pub struct RestoreOptions {
    /// The backup; - is standard input
    pub file: PathBuf,
    /// The SQLite file to replace [default: the one in your data folder]
    #[arg(long, env = "TICTACTOE_DATABASE", value_name = "PATH", hide_env_values = true)]
    pub database: Option<OsString>,
}

#[derive(Args)]
pub struct CarryOverOptions {
    /// The database that is being replaced
    #[arg(long, env = "TICTACTOE_DATABASE", value_name = "URL", hide_env_values = true)]
    pub from: OsString,
    /// The database into which the dump was restored
    #[arg(long, env = "TICTACTOE_RESTORED_DATABASE", value_name = "URL", hide_env_values = true)]
    pub to: OsString,
}
