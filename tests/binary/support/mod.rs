//! A server of one's own, and guests to act on it.

mod client;
mod in_process;
mod load;
mod postgres;
mod server;
mod socket;

use std::time::{Duration, Instant};

pub use client::{Answer, Client};
pub use in_process::{NEVER, Setup};
pub use load::Load;
pub use postgres::{Postgres, TableLock, psql};
pub use serde_json::{Value, json};
pub use server::{Server, command, failure};
pub use socket::Socket;
pub use tictactoe::Timeouts;

/// Long enough for a busy machine. It bounds a test that has gone wrong, and measures nothing.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn id(game: &Value) -> &str {
    game["id"].as_str().unwrap()
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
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

/// Two guests at a classic game that Ann starts, with X.
pub struct Match {
    pub ann: Client,
    pub bob: Client,
    pub id: String,
}

impl Match {
    pub fn on(server: &Server) -> Self {
        Self::between(server.guest(), server.guest())
    }

    pub fn between(ann: Client, bob: Client) -> Self {
        let id = id(&ann.create(json!({"name": "Ann", "first": 1, "mark": "X"}))).to_owned();
        bob.act(&id, "join", json!({"name": "Bob"})).ok();
        Self { ann, bob, id }
    }

    /// Plays the squares in turn, and gives the game after the last.
    pub fn play(&self, squares: &[i64]) -> Value {
        squares.iter().fold(self.ann.game(&self.id), |game, square| {
            let mover = if game["turn"]["player"] == 1 { &self.ann } else { &self.bob };
            mover.play(&self.id, *square).ok()
        })
    }
}
