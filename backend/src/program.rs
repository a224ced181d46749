//! The whole program, from its command line to its exit code.

use std::{io::Write, process::ExitCode};

use crate::{
    bots,
    cli::{self, Action},
    maintenance, serve, terminal,
    timeouts::Timeouts,
};

/// Does what the command line says. A failure is reported in one line.
pub fn run(timeouts: Timeouts) -> ExitCode {
    let outcome = match cli::parse() {
        Action::Serve(options) => serve::run(options, timeouts),
        Action::Play(options) => terminal::run(options),
        Action::Bot(options) => return bots::play(options),
        Action::Check(options) => return bots::check(options),
        Action::Backup(options) => maintenance::back_up(options),
        Action::Copy(options) => maintenance::copy(options, timeouts),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "tictactoe: {cause:#}");
    ExitCode::FAILURE
}
