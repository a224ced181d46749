//! `tictactoe bot` and `tictactoe check`, which run someone's program as a player.

mod check;
mod error;
mod http_client;
mod play;
mod process;
mod progress;
mod protocol;
mod report;
mod signals;
mod stderr;
mod token_file;

use std::{io, process::ExitCode};

use self::signals::Signals;
use super::args::{BotOptions, CheckOptions};
use crate::printing;

pub fn play(options: BotOptions) -> ExitCode {
    run(async |signals| play::run(options, signals).await)
}

pub fn check(options: CheckOptions) -> ExitCode {
    run(async |signals| check::run(options, signals).await)
}

fn run(command: impl AsyncFnOnce(Signals) -> ExitCode) -> ExitCode {
    let outcome = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
        let code = runtime.block_on(async { io::Result::Ok(command(Signals::listen()?).await) });
        // A long poll may still be open, and is not worth waiting for.
        runtime.shutdown_background();
        code
    });
    outcome.unwrap_or_else(|cause| {
        printing::print_error(cause);
        ExitCode::from(error::EXIT_CODE)
    })
}
