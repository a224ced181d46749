//! The whole program, from its command line to its exit code.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    admin, bots,
    cli::{self, Task},
    maintenance,
    notices::NOTICES,
    printing, serve, terminal,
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
        Task::Health { listen } => maintenance::check_health(listen),
        Task::Completions { shell } => print(&cli::completions(shell)),
        Task::Notices => print(NOTICES.as_bytes()),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    printing::complain(format_args!("{cause:#}"));
    ExitCode::FAILURE
}

/// A reader such as `head` may stop early.
fn print(text: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(text) {
        Err(failure) if failure.kind() != io::ErrorKind::BrokenPipe => Err(failure.into()),
        _ => Ok(()),
    }
}
