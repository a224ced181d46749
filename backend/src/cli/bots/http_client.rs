//! One try at a request to the server, over HTTP or HTTPS.

use std::{net::IpAddr, sync::Arc, time::Duration};

use serde_json::Value;
use tictactoe_shared::{
    bot::online::{AttemptError, Request},
    protocol::endpoints::ROOT,
};
use tokio::sync::Mutex;
use ureq::{
    Agent, Proxy,
    http::{self, Uri, header},
    tls::{Certificate, RootCerts, TlsConfig},
};

use crate::{http::PublicUrl, time::Timeouts, tls};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub struct HttpClient {
    server: PublicUrl,
    agent: Agent,
    /// A request goes on when its caller has given up on it. The next one waits, so that it can undo that one.
    in_flight: Arc<Mutex<()>>,
}

impl HttpClient {
    pub fn to(server: PublicUrl) -> Self {
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            // A redirect would turn a POST into a GET.
            .max_redirects(0)
            .timeout_connect(Some(REQUEST_TIMEOUT))
            // The server closes an idle connection, and a request sent on it just then would be lost.
            .max_idle_age(Timeouts::default().request_headers / 3)
            .proxy(Proxy::try_from_env().filter(|_| !is_loopback(&server)));
        if server.as_str().starts_with("https:") {
            config = config.tls_config(system_roots());
        }
        Self { server, agent: config.build().into(), in_flight: Arc::default() }
    }

    pub async fn send(&self, request: &Request, token: Option<&str>) -> Result<Value, AttemptError> {
        let url = format!("{}{ROOT}{}", self.server.as_str(), request.target);
        let mut head = http::Request::builder().method(request.method).uri(url);
        if let Some(token) = token {
            head = head.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let body = if request.body.is_null() { String::new() } else { request.body.to_string() };
        let (limit, turn) = if request.is_long_poll {
            (Timeouts::default().long_poll + REQUEST_TIMEOUT, None)
        } else {
            (REQUEST_TIMEOUT, Some(self.in_flight.clone().lock_owned().await))
        };
        let outgoing = self.agent.configure_request(head.body(body).map_err(unreachable)?);
        let (agent, outgoing) = (self.agent.clone(), outgoing.timeout_global(Some(limit)).build());
        let exchange = move || {
            let _turn = turn;
            read(agent.run(outgoing).map_err(unreachable)?)
        };
        tokio::task::spawn_blocking(exchange).await.map_err(unreachable)?
    }
}

fn read(mut response: http::Response<ureq::Body>) -> Result<Value, AttemptError> {
    let bytes = response.body_mut().read_to_vec().map_err(unreachable)?;
    let (status, json) = (response.status(), serde_json::from_slice(&bytes).unwrap_or(Value::Null));
    if status.is_success() && json.is_object() {
        return Ok(json);
    }
    let header = |name| response.headers().get(name)?.to_str().ok();
    let retry_after_seconds = header(header::RETRY_AFTER).and_then(|seconds| seconds.parse().ok());
    Err(match (serde_json::from_value(json), header(header::LOCATION)) {
        (Ok(problem), _) => AttemptError::Refused { problem, retry_after_seconds },
        (_, Some(elsewhere)) => unreachable(format!("it redirects to {elsewhere}")),
        _ => unreachable(format!("something that is not the game's API answered {status}")),
    })
}

fn unreachable(cause: impl ToString) -> AttemptError {
    AttemptError::Unreachable(cause.to_string().trim_start_matches("io: ").to_owned())
}

fn is_loopback(server: &PublicUrl) -> bool {
    let uri: Uri = server.as_str().parse().unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// The system's root certificates, or those of `SSL_CERT_FILE`.
fn system_roots() -> TlsConfig {
    let found = rustls_native_certs::load_native_certs().certs;
    let roots = found.iter().map(|root| Certificate::from_der(root).to_owned());
    TlsConfig::builder()
        .root_certs(RootCerts::from(roots))
        .unversioned_rustls_crypto_provider(tls::provider())
        .build()
}
