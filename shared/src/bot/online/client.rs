//! Makes the bot's requests as one guest, and waits out restarts and rate limits.

use serde::{Serialize, de::DeserializeOwned};

use super::runtime::{AttemptError, BotRuntime, Request, SessionError, SessionEvent};
use crate::protocol::{
    ErrorCode, Game,
    endpoints::{CREATE_GUEST, Endpoint, GET_OPEN_GAMES, GET_PROFILE},
    requests::NewGuest,
};

/// How long to keep trying, in seconds of pause. A server that has never answered is more likely a wrong address.
const MAX_RETRY_SECONDS: u32 = 600;
const MAX_FIRST_RETRY_SECONDS: u32 = 2;

pub(super) type Result<T, H> = std::result::Result<T, SessionError<<H as BotRuntime>::BotError>>;

pub(super) struct BotClient<H> {
    pub(super) runtime: H,
    token: Option<String>,
    has_had_answer: bool,
    /// Since the last request that worked.
    seconds_paused: u32,
}

impl<H: BotRuntime> BotClient<H> {
    pub(super) const fn new(runtime: H, token: Option<String>) -> Self {
        Self { runtime, token, has_had_answer: false, seconds_paused: 0 }
    }

    /// Whether the server may hold a seat for this bot.
    pub(super) const fn is_known(&self) -> bool {
        self.has_had_answer && self.token.is_some()
    }

    /// Keeps the token that it has if the server knows it, and else becomes a new guest.
    pub(super) async fn sign_in(&mut self) -> Result<(), H> {
        if self.token.is_some() {
            match self.call(GET_PROFILE, "", &()).await {
                Err(error)
                    if matches!(error.code(), Some(ErrorCode::Unauthorized | ErrorCode::SignedOut)) => {}
                known => return known.map(drop),
            }
            self.token = None;
        }
        let token = self.call(CREATE_GUEST, "", &NewGuest::default()).await?.token;
        self.runtime.on_event(SessionEvent::Token(&token));
        self.token = Some(token);
        Ok(())
    }

    /// For what is safe to send twice. `id` names the game or tournament, if the endpoint is about one.
    pub(super) async fn call<Body: Serialize, Answer: DeserializeOwned>(
        &mut self,
        endpoint: Endpoint<Body, Answer>,
        id: &str,
        body: &Body,
    ) -> Result<Answer, H> {
        self.send_with_retries(&request(&endpoint, id, body)).await
    }

    /// Waits a while for a later version, and then answers anyway.
    pub(super) async fn poll<Answer: DeserializeOwned>(
        &mut self,
        endpoint: Endpoint<(), Answer>,
        id: &str,
        version: u32,
    ) -> Result<Answer, H> {
        let mut poll = Request { is_long_poll: true, ..request(&endpoint, id, &()) };
        poll.target += &format!("?after={version}");
        // A long poll would keep quiet about a server that is back, so a plain request follows a failed one.
        match self.try_once(&poll).await? {
            Some(answer) => Ok(answer),
            None => self.call(endpoint, id, &()).await,
        }
    }

    /// Starts a game, unless the guest has one. A try whose answer was lost may have started it.
    pub(super) async fn start_game<Body: Serialize>(
        &mut self,
        endpoint: Endpoint<Body, Game>,
        body: &Body,
    ) -> Result<Game, H> {
        loop {
            if let Some(game) = self.open_games().await?.pop() {
                return Ok(game);
            }
            if let Some(game) = self.try_once(&request(&endpoint, "", body)).await? {
                return Ok(game);
            }
        }
    }

    pub(super) async fn open_games(&mut self) -> Result<Vec<Game>, H> {
        Ok(self.call(GET_OPEN_GAMES, "", &()).await?.games)
    }

    async fn send_with_retries<Answer: DeserializeOwned>(&mut self, request: &Request) -> Result<Answer, H> {
        loop {
            if let Some(answer) = self.try_once(request).await? {
                return Ok(answer);
            }
        }
    }

    /// `None`, after a pause, if another try may work.
    async fn try_once<Answer: DeserializeOwned>(&mut self, request: &Request) -> Result<Option<Answer>, H> {
        let outcome = self.runtime.send(request, self.token.as_deref()).await;
        self.has_had_answer |= !matches!(outcome, Err(AttemptError::Unreachable(_)));
        let Some((error, seconds)) = outcome.as_ref().err().and_then(|it| Some((it, retry_delay(it)?)))
        else {
            if std::mem::take(&mut self.seconds_paused) > 0 {
                self.runtime.on_event(SessionEvent::Recovered);
            }
            let json = outcome.map_err(SessionError::Server)?;
            return Answer::deserialize(&json).map(Some).map_err(|_| SessionError::Unreadable);
        };
        if self.seconds_paused
            >= if self.has_had_answer { MAX_RETRY_SECONDS } else { MAX_FIRST_RETRY_SECONDS }
        {
            return Err(SessionError::Server(error.clone()));
        }
        if self.seconds_paused == 0 {
            self.runtime.on_event(SessionEvent::Retrying(error));
        }
        self.seconds_paused += seconds;
        self.runtime.pause(seconds).await;
        Ok(None)
    }
}

/// In seconds. `None` if the same request would only be refused again.
fn retry_delay(error: &AttemptError) -> Option<u32> {
    let AttemptError::Refused { problem, retry_after_seconds } = error else { return Some(1) };
    problem.code.is_retryable().then(|| retry_after_seconds.unwrap_or(1).clamp(1, MAX_RETRY_SECONDS))
}

fn request<Body: Serialize, Answer>(endpoint: &Endpoint<Body, Answer>, id: &str, body: &Body) -> Request {
    Request {
        method: endpoint.method,
        target: endpoint.path_to(id),
        body: serde_json::to_value(body).unwrap_or_default(),
        is_long_poll: false,
    }
}
