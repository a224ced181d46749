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
    error, error::BotError, http_client::HttpClient, process::Process, progress::ProgressPrinter,
    protocol::LineProtocol, signals, signals::Signals, token_file::TokenFile,
};
use crate::{
    cli::args::BotOptions,
    http::PublicUrl,
    printing::{print_error, print_to_stderr},
};

const LEAVE_TIMEOUT: Duration = Duration::from_secs(5);

struct TerminalRuntime {
    protocol: LineProtocol,
    http_client: HttpClient,
    token_file: Option<TokenFile>,
    progress: ProgressPrinter,
}

pub async fn run(options: BotOptions, signals: Signals) -> ExitCode {
    let server = options.server.clone().or(options.opponent.server.clone());
    let server = server.unwrap_or_else(PublicUrl::of_default_server);
    match play(options, &server, signals).await {
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(error)) => {
            print_error(explain(&error, server.as_str()));
            if matches!(error, SessionError::Bot(_)) {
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
    mut signals: Signals,
) -> Option<Result<(), SessionError<BotError>>> {
    let BotOptions { opponent, name, games, rules, timeout: limit, command, .. } = options;
    let (mut process, protocol) = match Process::start(&command, limit, &ProgressBar::hidden()) {
        Ok(started) => started,
        Err(error) => return Some(Err(SessionError::Bot(error))),
    };
    let has_seat_to_keep = matches!(opponent.source, OpponentSource::Code(_));
    let token_file = has_seat_to_keep.then(|| TokenFile::claim(server, &name, &command)).flatten();
    let token = token_file.as_ref().and_then(TokenFile::token);
    let runtime = TerminalRuntime {
        protocol,
        http_client: HttpClient::to(server.clone()),
        token_file,
        progress: ProgressPrinter::default(),
    };
    let mut session =
        BotSession::new(runtime, SessionPlan { source: opponent.source, name, rules, games }, token);
    let outcome = tokio::select! {
        outcome = session.play() => Some(outcome),
        error = process.watch() => Some(Err(SessionError::Bot(error))),
        () = signals.next() => None,
    };
    let has_left = tokio::select! {
        left = timeout(LEAVE_TIMEOUT, session.leave()) => matches!(left, Ok(Ok(()))),
        () = signals.next_debounced() => false,
    };
    if !has_left {
        print_to_stderr("The server could not be told that the bot has left.");
    } else if outcome.is_none() {
        print_to_stderr("\nStopped. Nobody is left waiting for the bot.");
    }
    let crash = process.end(|| drop(session)).await;
    match outcome {
        Some(Err(SessionError::Bot(error))) => Some(Err(SessionError::Bot(error.with_crash(crash)))),
        outcome => outcome,
    }
}

fn explain(error: &SessionError<BotError>, server: &str) -> String {
    match error {
        SessionError::Bot(error) => error.to_string(),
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
        self.http_client.send(request, token).await
    }

    async fn pause(&mut self, seconds: u32) {
        sleep(Duration::from_secs(seconds.into())).await;
    }

    async fn choose(&mut self, game: &Game, position: &Position) -> Result<Square, BotError> {
        self.protocol.ask(game, position).await
    }

    fn on_event(&mut self, event: SessionEvent) {
        if let (SessionEvent::Token(token), Some(token_file)) = (&event, &mut self.token_file) {
            // Without it, the next run plays as a new guest.
            let _ = token_file.store(token);
        }
        self.progress.print(&event);
    }
}
