//! Where the links that the server hands out begin.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{header::HOST, request::Parts},
};

use super::{app::App, client::ClientInfo, public_url::is_plain};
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
        let is_https = parts.extensions.get::<ClientInfo>().is_some_and(|client| client.is_https);
        Ok(Self(format!("{}://{host}", if is_https { "https" } else { "http" })))
    }
}
