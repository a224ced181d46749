//! The `tictactoe` binary, with the timeouts of sockets and presence five times shorter.
//!
//! Browser tests run it to see in seconds what happens to a connection over minutes.

use std::process::ExitCode;

use tictactoe::Timeouts;

const HURRY: u32 = 5;

fn main() -> ExitCode {
    let usual = Timeouts::default();
    tictactoe::run(Timeouts {
        long_poll: usual.long_poll / HURRY,
        poll_linger: usual.poll_linger / HURRY,
        heartbeat: usual.heartbeat / HURRY,
        socket_silence: usual.socket_silence / HURRY,
        socket_write: usual.socket_write / HURRY,
        presence_batching: usual.presence_batching / HURRY,
        waiting_presence: usual.waiting_presence / HURRY,
        node_heartbeat: usual.node_heartbeat / HURRY,
        node_silence: usual.node_silence / HURRY,
        ..usual
    })
}
