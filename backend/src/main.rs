//! The `tictactoe` binary: the server with its page, and the terminal game.

mod cli;
mod code;
mod error;
mod guest;
mod hall;
mod hosted;
mod http;
mod maintenance;
mod metrics;
mod serve;
mod store;
mod terminal;
mod thinking;
mod time;

use std::{io::Write, process::ExitCode};

use cli::Command;

/// Quicker than glibc's allocator here, and it can give memory back to the system when players leave.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let outcome = match cli::parse() {
        Command::Serve(options) => serve::run(options),
        Command::Play(options) => terminal::run(options),
        Command::Backup(options) => maintenance::back_up(options),
        Command::Copy(options) => maintenance::copy(options),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "tictactoe: {cause:#}");
    ExitCode::FAILURE
}
