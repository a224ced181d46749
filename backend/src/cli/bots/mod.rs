//! `tictactoe bot` and `tictactoe check`, which run someone's program as a player.

mod check;
mod connection;
mod error;
mod play;
mod process;
mod progress;
mod protocol;
mod report;
mod signals;
mod stderr;
mod token_file;

use std::{io, process::ExitCode};

use self::signals::Interruptions;
use super::args::{BotOptions, CheckOptions};
use crate::printing;

pub fn play(options: BotOptions) -> ExitCode {
    run(async |interruptions| play::run(options, interruptions).await)
}

pub fn check(options: CheckOptions) -> ExitCode {
    run(async |interruptions| check::run(options, interruptions).await)
}

fn run(command: impl AsyncFnOnce(Interruptions) -> ExitCode) -> ExitCode {
    let outcome = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
        let code = runtime.block_on(async { io::Result::Ok(command(Interruptions::listen()?).await) });
        // A long poll may still be open, and is not worth waiting for.
        runtime.shutdown_background();
        code
    });
    outcome.unwrap_or_else(|cause| {
        printing::print_error(cause);
        ExitCode::from(error::EXIT_CODE)
    })
}
