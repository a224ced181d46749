//! A server of one's own, and guests to act on it.

#[cfg(unix)]
mod bot;
mod class;
mod client;
mod game;
mod in_process;
mod load;
mod poll;
mod postgres;
mod server;
mod socket;
mod time;
mod tournament;

use std::time::{Duration, Instant};

#[cfg(unix)]
pub use bot::FIRST_FREE;
#[cfg(unix)]
pub use bot::RunningBot;
#[cfg(unix)]
pub use bot::is_running;
#[cfg(unix)]
pub use bot::shell_bot;
pub use class::TestClass;
pub use client::{Answer, Client};
pub use game::{Match, is_offered};
pub use in_process::{NEVER, Setup, StoppedClock};
pub use load::{Load, StopOnDrop};
pub use poll::Poll;
pub use postgres::{Postgres, TableLock, pg_dump, postgres_database, psql};
pub use serde_json::{Value, json};
pub use server::{TestServer, command, failure};
pub use socket::Socket;
pub use tictactoe::Timeouts;
pub use time::{
    DAY, GRACE, HOUR, SHORT_WAIT, between, seconds_to_move, total_clock, turn_clock, wait_for_ticks,
};
pub use tournament::{TestTournament, round_robin};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Long enough for a busy machine. It bounds a test that has gone wrong, and measures nothing.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);

pub fn id(game: &Value) -> &str {
    game["id"].as_str().unwrap()
}

pub fn moves_in(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}

/// The ids of the `games` in a list.
pub fn ids(list: &Value) -> Vec<String> {
    list["games"].as_array().unwrap().iter().map(|game| id(game).to_owned()).collect()
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + TEST_TIMEOUT;
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// Runs `work` on that many threads at once.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (barrier, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..count)
            .map(|index| {
                scope.spawn(move || {
                    barrier.wait();
                    work(index)
                })
            })
            .collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Checks those fields of an object that `expected` has.
#[track_caller]
pub fn assert_has(found: &Value, expected: Value) {
    let field = |name: &String| (name.clone(), found.get(name).cloned().unwrap_or_else(|| "missing".into()));
    assert_eq!(Value::from_iter(expected.as_object().unwrap().keys().map(field)), expected, "in {found}");
}

/// The `result` of a game that did not end on the board.
pub fn ending(winner: Option<u8>, reason: &str) -> Value {
    json!({"winner": winner, "reason": reason, "line": []})
}

/// Whether the signal was sent. It uses the shell's own `kill`, since a bare machine has no other.
#[cfg(unix)]
fn kill(arguments: &str) -> bool {
    let script = format!("kill {arguments}");
    std::process::Command::new("/bin/sh").args(["-c", &script]).output().unwrap().status.success()
}
