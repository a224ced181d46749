//! The command line: `args` parses it, and each subcommand has a module.

mod admin;
mod args;
mod backup;
mod bots;
mod diagram;
mod health;
mod restore;
mod serve;
mod terminal;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;

use self::args::CliCommand;
use crate::{
    licences::LICENCES,
    metrics::Metrics,
    printing,
    store::{Location, OpenMode, Store},
    time::Timeouts,
};

/// Does what the command line says. A failure is reported in one line.
pub fn run(timeouts: Timeouts) -> ExitCode {
    let outcome = match args::parse() {
        CliCommand::Serve(options) => serve::run(options, timeouts),
        CliCommand::Play(options) => terminal::run(options),
        CliCommand::Bot(options) => return bots::play(options),
        CliCommand::Check(options) => return bots::check(options),
        CliCommand::Admin(options) => admin::run(options, timeouts),
        CliCommand::Backup(options) => backup::back_up(options),
        CliCommand::Restore(options) => restore::run(options, timeouts),
        CliCommand::CarryOver(options) => restore::carry_over(options, timeouts),
        CliCommand::Copy(options) => backup::copy(options, timeouts),
        CliCommand::Health { listen } => health::check(listen),
        CliCommand::Completions { shell } => print(&args::completions(shell)),
        CliCommand::Notices => print(LICENCES.as_bytes()),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    printing::print_error(format_args!("{cause:#}"));
    ExitCode::FAILURE
}

/// A reader such as `head` may stop early.
fn print(text: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(text) {
        Err(failure) if failure.kind() != io::ErrorKind::BrokenPipe => Err(failure.into()),
        _ => Ok(()),
    }
}

fn new_runtime() -> anyhow::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build().context("cannot start")
}

async fn open_store(location: Location, mode: OpenMode, timeouts: Timeouts) -> anyhow::Result<Store> {
    Store::open(location, mode, timeouts, Metrics::new()?.commit_seconds).await
}
