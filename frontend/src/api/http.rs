//! One request to one of the API's endpoints.

use std::marker::PhantomData;

use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tictactoe_shared::{
    bot::online,
    protocol::{
        Proposal,
        endpoints::{self, Endpoint},
    },
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, AbortSignal, Blob, Headers, RequestCache, RequestInit, Response};

use super::{
    error::{ApiError, ApiResult, ErrorResponse},
    presence::is_present,
};
use crate::platform::{self, json};

const TIMEOUT_MS: u32 = 10_000;
/// The server holds a long poll for 25 s.
const LONG_POLL_TIMEOUT_MS: u32 = 25_000 + TIMEOUT_MS;

/// A request whose answer is an `Answer`.
pub struct ApiCall<Answer> {
    pub request: HttpRequest,
    answer: PhantomData<Answer>,
}

pub struct HttpRequest {
    endpoint: (&'static str, &'static str),
    /// The path with its id and query filled in.
    target: String,
    body: Value,
    timeout_ms: u32,
    keepalive: bool,
    /// The id of what it is about, which may be empty. `None` for a bot, which is there even in a hidden tab.
    reports_presence_at: Option<String>,
}

pub struct HttpResponse {
    pub json: Value,
    /// Something else may answer in the server's place, such as a hotel's login page.
    is_from_our_server: bool,
    /// The time by the server's clock, where the answer tells it.
    pub server_time: Option<String>,
}

impl<Answer: DeserializeOwned> ApiCall<Answer> {
    pub fn new<Body: Serialize>(endpoint: Endpoint<Body, Answer>, body: &Body) -> Self {
        Self::about("", endpoint, body)
    }

    /// A call about the game, save, tournament or class with this id.
    pub fn about<Body: Serialize>(id: &str, endpoint: Endpoint<Body, Answer>, body: &Body) -> Self {
        let request = HttpRequest {
            endpoint: (endpoint.method, endpoint.path),
            target: endpoint.path_to(id),
            body: json::to_value(body),
            timeout_ms: TIMEOUT_MS,
            keepalive: false,
            reports_presence_at: Some(id.to_owned()),
        };
        Self { request, answer: PhantomData }
    }

    /// Asks for one page of a list. The first page has no cursor.
    pub fn page(mut self, cursor: Option<&str>, limit: u32) -> Self {
        self.request.target += &format!("?limit={limit}&cursor={}", cursor.unwrap_or_default());
        self
    }

    /// Narrows a page of games, as to those that were `played` to an end.
    pub fn only(mut self, which: &str) -> Self {
        self.request.target += &format!("&only={which}");
        self
    }

    /// Narrows a page of a tournament's games to those of one entrant.
    pub fn played_by(mut self, number: u32) -> Self {
        self.request.target += &format!("&entrant={number}");
        self
    }

    /// Names an entrant or a pupil.
    pub fn numbered(mut self, number: u32) -> Self {
        self.request.target = self.request.target.replace("{number}", &number.to_string());
        self
    }

    /// Names what the call is meant to end, so that a late copy ends nothing else.
    pub fn of_kind(mut self, kind: Option<Proposal>) -> Self {
        if let Value::String(kind) = json::to_value(&kind) {
            self.request.target += &format!("?kind={kind}");
        }
        self
    }

    /// Has the browser deliver it even if the page is closing.
    pub fn keepalive(mut self) -> Self {
        self.request.keepalive = true;
        self
    }

    /// Chooses the id of what the call creates, which makes it safe to send twice.
    pub fn with_id(mut self, id: &str) -> Self {
        self.request.target += &format!("?id={id}");
        self
    }

    /// Makes it a long poll, which waits a while for something newer than this version or tag.
    pub fn after(mut self, known: &str) -> Self {
        self.request.target += &format!("?after={known}");
        self.request.timeout_ms = LONG_POLL_TIMEOUT_MS;
        self
    }

    pub fn read(&self, response: &HttpResponse) -> ApiResult<Answer> {
        let answer = json::convert(&response.json);
        if response.is_from_our_server {
            return answer.ok_or(ApiError::Unreadable);
        }
        // Anything at all reads as an answer that has no JSON.
        answer.filter(|_| !response.json.is_null()).ok_or(ApiError::Unreachable)
    }

    pub async fn send_without_token(self) -> ApiResult<Answer> {
        self.read(&self.request.send(None).await?)
    }
}

/// Aborts the request when dropped, since the server counts a player with an open long poll as present.
struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl From<&online::Request> for HttpRequest {
    fn from(request: &online::Request) -> Self {
        Self {
            endpoint: (request.method, ""),
            target: request.target.clone(),
            body: request.body.clone(),
            timeout_ms: if request.is_long_poll { LONG_POLL_TIMEOUT_MS } else { TIMEOUT_MS },
            keepalive: false,
            reports_presence_at: None,
        }
    }
}

impl HttpRequest {
    pub async fn send(&self, token: Option<&str>) -> ApiResult<HttpResponse> {
        let abort = AbortOnDrop(AbortController::new()?);
        platform::with_timeout(self.timeout_ms, self.fetch(token, abort.0.signal()))
            .await
            .ok_or(ApiError::Unreachable)?
    }

    /// For a file that a plain link could not fetch, since it needs a token.
    pub async fn fetch_file(&self, token: &str) -> ApiResult<Blob> {
        let abort = AbortOnDrop(AbortController::new()?);
        let fetching = async {
            let response = self.begin(Some(token), abort.0.signal()).await?;
            if !platform::is_from_our_server(&response) {
                return Err(ApiError::Unreachable);
            }
            Ok(JsFuture::from(response.blob()?).await?.unchecked_into())
        };
        platform::with_timeout(self.timeout_ms, fetching).await.ok_or(ApiError::Unreachable)?
    }

    async fn fetch(&self, token: Option<&str>, abort_signal: AbortSignal) -> ApiResult<HttpResponse> {
        let response = self.begin(token, abort_signal).await?;
        Ok(HttpResponse {
            json: json_of(&response).await?,
            is_from_our_server: platform::is_from_our_server(&response),
            server_time: header(&response, endpoints::SERVER_TIME_HEADER),
        })
    }

    /// Gives a successful response, whose body is still to be read.
    async fn begin(&self, token: Option<&str>, abort_signal: AbortSignal) -> ApiResult<Response> {
        let (endpoint @ (method, _), headers) = (self.endpoint, Headers::new()?);
        if let Some(token) = token {
            headers.set("Authorization", &format!("Bearer {token}"))?;
        }
        if let Some(id) = &self.reports_presence_at {
            headers.set(endpoints::PRESENT_HEADER, if is_present(id) { "true" } else { "false" })?;
        }
        let options = RequestInit::new();
        options.set_method(method);
        options.set_headers(&headers);
        options.set_body(&(!self.body.is_null()).then(|| self.body.to_string()).into());
        // Chrome would hold it back, for up to 20 s, behind another tab's long poll of the same address.
        options.set_cache(RequestCache::NoStore);
        options.set_signal(Some(&abort_signal));
        js_sys::Reflect::set(&options, &"keepalive".into(), &self.keepalive.into())?;

        let fetching = window().fetch_with_str_and_init(&api_url(&self.target), &options);
        let response: Response = JsFuture::from(fetching).await?.unchecked_into();
        if response.ok() {
            return Ok(response);
        }
        let problem = json::convert(&json_of(&response).await?).ok_or(ApiError::Unreachable)?;
        let retry_after_seconds = header(&response, "retry-after").and_then(|seconds| seconds.parse().ok());
        Err(ApiError::Refused(ErrorResponse { problem, endpoint, retry_after_seconds }))
    }
}

async fn json_of(response: &Response) -> ApiResult<Value> {
    Ok(json::parse(&JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}

fn header(response: &Response, name: &str) -> Option<String> {
    response.headers().get(name).ok().flatten()
}

pub fn api_url(path: &str) -> String {
    format!("{}{}{path}", platform::base_url().trim_end_matches('/'), endpoints::ROOT)
}
