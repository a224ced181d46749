//! `tictactoe bot`: plays the program on a server.

use std::{process::ExitCode, time::Duration};

use indicatif::ProgressBar;
use serde_json::Value;
use tictactoe_shared::{
    Position, Square,
    bot::online::{
        AttemptError, BotRuntime, BotSession, OpponentSource, Request, SessionError, SessionEvent,
        SessionPlan,
    },
    protocol::{ErrorCode, Game},
};
use tokio::time::{sleep, timeout};

use super::{
    connection::Connection, error, error::BotError, process::Process, progress::ProgressPrinter,
    protocol::LineProtocol, signals, signals::Interruptions, token_file::TokenFile,
};
use crate::{
    cli::args::BotOptions,
    http::PublicUrl,
    printing::{print_error, print_to_stderr},
};

const TIME_TO_LEAVE: Duration = Duration::from_secs(5);

struct TerminalRuntime {
    protocol: LineProtocol,
    connection: Connection,
    identity: Option<TokenFile>,
    commentary: ProgressPrinter,
}

pub async fn run(options: BotOptions, interruptions: Interruptions) -> ExitCode {
    let server = options.server.clone().or(options.opponent.server.clone());
    let server = server.unwrap_or_else(PublicUrl::of_default_server);
    match play(options, &server, interruptions).await {
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(halt)) => {
            print_error(explain(&halt, server.as_str()));
            if matches!(halt, SessionError::Bot(_)) {
                ExitCode::from(error::EXIT_CODE)
            } else {
                ExitCode::FAILURE
            }
        }
        None => ExitCode::from(signals::EXIT_CODE),
    }
}

/// `None` if it is interrupted.
async fn play(
    options: BotOptions,
    server: &PublicUrl,
    mut interruptions: Interruptions,
) -> Option<Result<(), SessionError<BotError>>> {
    let BotOptions { opponent, name, games, rules, timeout: limit, command, .. } = options;
    let (mut process, protocol) = match Process::start(&command, limit, &ProgressBar::hidden()) {
        Ok(started) => started,
        Err(fault) => return Some(Err(SessionError::Bot(fault))),
    };
    let has_seat_to_keep = matches!(opponent.source, OpponentSource::Code(_));
    let identity = has_seat_to_keep.then(|| TokenFile::claim(server, &name, &command)).flatten();
    let token = identity.as_ref().and_then(TokenFile::token);
    let harness = TerminalRuntime {
        protocol,
        connection: Connection::to(server.clone()),
        identity,
        commentary: ProgressPrinter::default(),
    };
    let mut session =
        BotSession::new(harness, SessionPlan { source: opponent.source, name, rules, games }, token);
    let outcome = tokio::select! {
        outcome = session.play() => Some(outcome),
        fault = process.watch() => Some(Err(SessionError::Bot(fault))),
        () = interruptions.next() => None,
    };
    let has_left = tokio::select! {
        left = timeout(TIME_TO_LEAVE, session.leave()) => matches!(left, Ok(Ok(()))),
        () = interruptions.next_that_is_meant() => false,
    };
    if !has_left {
        print_to_stderr("The server could not be told that the bot has left.");
    } else if outcome.is_none() {
        print_to_stderr("\nStopped. Nobody is left waiting for the bot.");
    }
    let crash = process.end(|| drop(session)).await;
    match outcome {
        Some(Err(SessionError::Bot(fault))) => Some(Err(SessionError::Bot(fault.with_crash(crash)))),
        outcome => outcome,
    }
}

fn explain(halt: &SessionError<BotError>, server: &str) -> String {
    match halt {
        SessionError::Bot(fault) => fault.to_string(),
        SessionError::Server(AttemptError::Refused { problem, .. })
            if problem.code == ErrorCode::Unauthorized =>
        {
            format!("{server} has forgotten this bot and its game. Run the command again.")
        }
        SessionError::Server(AttemptError::Refused { problem, .. }) => {
            format!("the server refused: {problem}")
        }
        SessionError::Server(AttemptError::Unreachable(cause)) if cause.contains("certificate") => format!(
            "cannot trust {server}: {cause}\nIf its certificate is your own, name that file, or its issuer's, in SSL_CERT_FILE."
        ),
        SessionError::Server(AttemptError::Unreachable(cause)) => format!(
            "cannot reach {server}: {cause}\nStart a server with `tictactoe` in another terminal, or name one with --server URL."
        ),
        SessionError::Unreadable => {
            format!("cannot read what {server} answered. It may run a later version of tictactoe.")
        }
        SessionError::UnknownCode => format!(
            "{server} has no game or tournament with that code.\nIf it is on another server, give its whole link."
        ),
        SessionError::OtherRules(rules) => {
            format!("that code has other rules, {}. Leave out --rules to play it.", serde_json::json!(rules))
        }
    }
}

impl BotRuntime for TerminalRuntime {
    type BotError = BotError;

    async fn send(&mut self, request: &Request, token: Option<&str>) -> Result<Value, AttemptError> {
        self.connection.send(request, token).await
    }

    async fn pause(&mut self, seconds: u32) {
        sleep(Duration::from_secs(seconds.into())).await;
    }

    async fn choose(&mut self, game: &Game, position: &Position) -> Result<Square, BotError> {
        self.protocol.ask(game, position).await
    }

    fn on_event(&mut self, news: SessionEvent) {
        if let (SessionEvent::Token(token), Some(identity)) = (&news, &mut self.identity) {
            // Without it, the next run is only a newcomer.
            let _ = identity.keep(token);
        }
        self.commentary.tell(&news);
    }
}
