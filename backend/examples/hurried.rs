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
        presence_gathering: usual.presence_gathering / HURRY,
        waiting_patience: usual.waiting_patience / HURRY,
        node_beat: usual.node_beat / HURRY,
        node_silence: usual.node_silence / HURRY,
        ..usual
    })
}
