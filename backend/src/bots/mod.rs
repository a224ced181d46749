//! `tictactoe bot` and `tictactoe check`, which run someone's program as a player.

mod check;
mod commentary;
mod connection;
mod dialogue;
mod fault;
mod identity;
mod interruption;
mod play;
mod process;
mod report;
mod stderr;

use std::{io, process::ExitCode};

use self::interruption::Interruptions;
use crate::{
    cli::{BotOptions, CheckOptions},
    printing,
};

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
        printing::complain(cause);
        ExitCode::from(fault::EXIT_CODE)
    })
}
