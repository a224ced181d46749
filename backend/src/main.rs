//! The `tictactoe` binary.

use std::process::ExitCode;

/// It is quicker than glibc's allocator here, and can give memory back to the system when players leave.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    tictactoe::run(tictactoe::Timeouts::default())
}
