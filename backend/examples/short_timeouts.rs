//! The `tictactoe` binary, with the timeouts of sockets and presence five times shorter.
//!
//! A browser test runs it to see in seconds what happens to a connection over minutes.

use std::process::ExitCode;

use tictactoe::Timeouts;

const DIVISOR: u32 = 5;

fn main() -> ExitCode {
    let usual = Timeouts::default();
    tictactoe::run(Timeouts {
        long_poll: usual.long_poll / DIVISOR,
        poll_linger: usual.poll_linger / DIVISOR,
        socket_ping: usual.socket_ping / DIVISOR,
        socket_silence: usual.socket_silence / DIVISOR,
        socket_write: usual.socket_write / DIVISOR,
        presence_batching: usual.presence_batching / DIVISOR,
        presence: usual.presence / DIVISOR,
        node_heartbeat: usual.node_heartbeat / DIVISOR,
        node_silence: usual.node_silence / DIVISOR,
        ..usual
    })
}
