//! Where the links that the server hands out begin.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header::HOST, request::Parts},
};

use super::{app::App, public_url::is_plain};
use crate::error::{Error, Result};

/// The public URL, or else the address that this request was sent to.
pub struct BaseUrl(pub String);

impl FromRequestParts<Arc<App>> for BaseUrl {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        if let Some(url) = &app.public_url {
            return Ok(Self(url.as_str().to_owned()));
        }
        let host = parts.headers.get(HOST).map_or(Ok("localhost"), |host| host.to_str()).ok();
        let host = host.filter(|host| (1..=261).contains(&host.len()) && is_plain(host, b""));
        let host = host.ok_or_else(|| Error::bad_request("the Host header is not a host name"))?;
        Ok(Self(format!("{}://{host}", if is_https(&parts.headers, host) { "https" } else { "http" })))
    }
}

/// Any caller is believed, since the answer changes only their own links.
fn is_https(headers: &HeaderMap, host: &str) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // The first proxy's, in a list. Traefik says `wss` for a socket.
    let forwarded = text("x-forwarded-proto").split(',').next().unwrap_or_default().trim();
    ["https", "wss"].iter().any(|scheme| forwarded.eq_ignore_ascii_case(scheme))
        || text("origin").strip_prefix("https://") == Some(host)
}
