//! What a session needs from the terminal or the page that runs it, and the events that it reports.

use serde_json::Value;

use crate::{
    Position, Rules, Square, Verdict,
    bot::Tally,
    protocol::{ErrorCode, Game, Problem, tournament::Tournament},
};

/// Does a session's I/O, and runs the bot's code.
pub trait BotRuntime {
    /// What can be wrong with the bot itself.
    type BotError;

    /// Makes one try, and gives the answer's JSON.
    fn send(
        &mut self,
        request: &Request,
        token: Option<&str>,
    ) -> impl Future<Output = Result<Value, AttemptError>>;

    /// Sleeps before a retry.
    fn pause(&mut self, seconds: u32) -> impl Future<Output = ()>;

    /// Asks the bot for its move. `position` is the game's.
    fn choose(
        &mut self,
        game: &Game,
        position: &Position,
    ) -> impl Future<Output = Result<Square, Self::BotError>>;

    /// Reports the session's progress.
    fn on_event(&mut self, event: SessionEvent);
}

/// A request to the API.
pub struct Request {
    pub method: &'static str,
    /// The path below the API's root, with its query.
    pub target: String,
    /// `Null` for none.
    pub body: Value,
    pub is_long_poll: bool,
}

/// Why one try failed.
#[derive(Clone, Debug, PartialEq)]
pub enum AttemptError {
    Refused {
        problem: Problem,
        retry_after_seconds: Option<u32>,
    },
    /// No answer came, or one came from something in the server's place. It holds the cause, if that is known.
    Unreachable(String),
}

/// Something that a runtime may show or store.
pub enum SessionEvent<'a> {
    /// The bot has a new token. A session that starts with it is the same player.
    Token(&'a str),
    /// Sent once for each run of failed tries.
    Retrying(&'a AttemptError),
    /// A request has worked again.
    Recovered,
    /// Sent on joining, and then between games, the last time with the final standings.
    Tournament(&'a Tournament),
    /// Sent each time that the game is read.
    Game(&'a Game),
    /// `verdict` is `None` if the game was called off.
    Ended {
        game: &'a Game,
        verdict: Option<Verdict>,
        tally: Tally,
    },
    AskedForRematch,
    /// The opponent has declined, or has not answered.
    NoRematch,
}

/// Why a session ended before its plan did.
#[derive(Debug)]
pub enum SessionError<BotError> {
    Bot(BotError),
    /// A refusal, or a failure that outlasted the retries.
    Server(AttemptError),
    /// The answer is from a later version.
    Unreadable,
    /// No game or tournament has the code.
    UnknownCode,
    /// The code's game or tournament has these rules, and the plan names others.
    OtherRules(Rules),
}

impl<BotError> SessionError<BotError> {
    pub(super) fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Server(AttemptError::Refused { problem, .. }) => Some(problem.code),
            _ => None,
        }
    }
}
