//! Runs a bot's code where it can reach nothing of the page's. `assets/sandbox.js` is the other side.

use serde::Deserialize;
use tictactoe_shared::{
    Position, Square,
    bot::{BadSquare, square_chosen},
    protocol::Game,
};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use crate::platform::{asset_url, events::Events, json, with_timeout};

/// How long a bot may take over a move, and its code over being loaded.
pub const LIMIT_SECONDS: u32 = 5;
const DOWNLOAD_MS: u32 = 20_000;

/// Why a bot gave no square.
#[derive(Clone, PartialEq)]
pub enum SandboxError {
    /// The sandbox itself could not be started.
    Unavailable,
    Threw {
        message: String,
        line: Option<u32>,
    },
    NoChoose,
    TooSlow,
    /// What it returned, as JavaScript writes it.
    NotANumber(String),
    BadSquare {
        number: i64,
        bad: BadSquare,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum SandboxReply {
    Started,
    Loaded { has_choose: bool },
    Printed(String),
    Threw { message: String, line: Option<u32> },
    Chose(i64),
    Returned(String),
}

/// Dropping it ends the bot, even in an endless loop.
pub struct Sandbox {
    worker: Worker,
    replies: Events,
    on_print: Box<dyn Fn(String)>,
}

impl Sandbox {
    /// `on_print` gets each line that the code logs.
    pub async fn start(code: &str, on_print: impl Fn(String) + 'static) -> Result<Self, SandboxError> {
        let worker = Worker::new(&asset_url("sandbox")).map_err(|_| SandboxError::Unavailable)?;
        let replies = Events::of(&[(&worker, "message"), (&worker, "error")]);
        let mut sandbox = Self { worker, replies, on_print: Box::new(on_print) };
        with_timeout(DOWNLOAD_MS, sandbox.next_reply()).await.ok_or(SandboxError::Unavailable)??;
        match sandbox.ask(code).await? {
            SandboxReply::Loaded { has_choose: true } => Ok(sandbox),
            _ => Err(SandboxError::NoChoose),
        }
    }

    /// `position` is the game's.
    pub async fn choose(&mut self, game: &Game, position: &Position) -> Result<Square, SandboxError> {
        match self.ask(&json::write(game)).await? {
            SandboxReply::Chose(number) => {
                square_chosen(position, number).map_err(|bad| SandboxError::BadSquare { number, bad })
            }
            SandboxReply::Returned(value) => Err(SandboxError::NotANumber(value)),
            _ => Err(SandboxError::Unavailable),
        }
    }

    async fn ask(&mut self, text: &str) -> Result<SandboxReply, SandboxError> {
        self.worker.post_message(&text.into()).map_err(|_| SandboxError::Unavailable)?;
        with_timeout(1000 * LIMIT_SECONDS, self.next_reply()).await.ok_or(SandboxError::TooSlow)?
    }

    /// Passes on what is printed meanwhile.
    async fn next_reply(&mut self) -> Result<SandboxReply, SandboxError> {
        loop {
            let event = self.replies.next().await;
            let text = event.and_then(|event| event.unchecked_into::<MessageEvent>().data().as_string());
            match text.and_then(|text| json::read(&text)).ok_or(SandboxError::Unavailable)? {
                SandboxReply::Printed(line) => (self.on_print)(line),
                SandboxReply::Threw { message, line } => return Err(SandboxError::Threw { message, line }),
                reply => return Ok(reply),
            }
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
