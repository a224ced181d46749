//! What an outing needs from the terminal or the page that runs it, and what it tells them.

use serde_json::Value;

use crate::{
    Position, Rules, Square, Verdict,
    internal::{bot::Tally, tournament::Tournament},
    wire::{ErrorCode, Game, Problem},
};

pub trait Harness {
    /// What can be wrong with the bot itself.
    type Fault;

    /// Makes one try, and gives the answer's JSON.
    fn send(
        &mut self,
        request: &Request,
        token: Option<&str>,
    ) -> impl Future<Output = Result<Value, Setback>>;

    fn pause(&mut self, seconds: u32) -> impl Future<Output = ()>;

    /// Asks the bot for its move. `position` is the game's.
    fn choose(
        &mut self,
        game: &Game,
        position: &Position,
    ) -> impl Future<Output = Result<Square, Self::Fault>>;

    fn tell(&mut self, news: News);
}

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
pub enum Setback {
    Refused {
        problem: Problem,
        retry_after_seconds: Option<u32>,
    },
    /// No answer came, or one came from something in the server's place. With it comes the cause, if that is known.
    Unreachable(String),
}

pub enum News<'a> {
    /// The bot has a new token. An outing that starts with it is the same player.
    Token(&'a str),
    /// Told once for each run of failed tries.
    Retrying(&'a Setback),
    /// A request has worked again.
    Recovered,
    /// Told on joining, and then between games, the last time with the final standings.
    Tournament(&'a Tournament),
    /// Told each time that the game is read.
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

/// Why an outing ended before its plan did.
#[derive(Debug)]
pub enum Halt<Fault> {
    Bot(Fault),
    /// A refusal, or a setback that did not pass.
    Server(Setback),
    /// The answer is from a later version.
    Unreadable,
    /// No game or tournament has the code.
    UnknownCode,
    /// The code's game or tournament has these rules, and the plan names others.
    OtherRules(Rules),
}

impl<Fault> Halt<Fault> {
    pub(super) fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Server(Setback::Refused { problem, .. }) => Some(problem.code),
            _ => None,
        }
    }
}
