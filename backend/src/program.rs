//! The whole program, from its command line to its exit code.

use std::process::ExitCode;

use crate::{
    admin, bots,
    cli::{self, Task},
    maintenance, printing, serve, terminal,
    timeouts::Timeouts,
};

/// Does what the command line says. A failure is reported in one line.
pub fn run(timeouts: Timeouts) -> ExitCode {
    let outcome = match cli::parse() {
        Task::Serve(options) => serve::run(options, timeouts),
        Task::Play(options) => terminal::run(options),
        Task::Bot(options) => return bots::play(options),
        Task::Check(options) => return bots::check(options),
        Task::Admin(options) => admin::run(options, timeouts),
        Task::Backup(options) => maintenance::back_up(options),
        Task::Copy(options) => maintenance::copy(options, timeouts),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    printing::complain(format_args!("{cause:#}"));
    ExitCode::FAILURE
}
