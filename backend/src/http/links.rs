//! Where the links that the server hands out begin.

use std::{str::FromStr, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{Uri, header::HOST, request::Parts},
};

use super::{App, client::Client};
use crate::error::{Error, Result};

/// The value of `--public-url`, without a closing slash.
#[derive(Clone)]
pub struct PublicUrl {
    text: String,
    path_start: usize,
}

impl PublicUrl {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn path(&self) -> &str {
        &self.text[self.path_start..]
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give a plain http or https address, such as https://example.com/ttt";
        let uri: Uri = text.parse().map_err(|_| ADVICE)?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority()) else {
            return Err(ADVICE);
        };
        if !is_plain(text, b"/~%") || uri.path().contains("//") {
            return Err(ADVICE);
        }
        let origin = format!("{scheme}://{host}");
        Ok(Self { path_start: origin.len(), text: origin + uri.path().trim_end_matches('/') })
    }
}

/// Whether the text can stand in a link, a header or an HTML attribute as it is.
fn is_plain(text: &str, also: &[u8]) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte) || also.contains(&byte))
}

/// The public URL, or else the address that this request was sent to.
pub struct BaseUrl(pub String);

impl FromRequestParts<Arc<App>> for BaseUrl {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        if let Some(url) = &app.public_url {
            return Ok(Self(url.text.clone()));
        }
        let host = parts.headers.get(HOST).map_or(Ok("localhost"), |host| host.to_str()).ok();
        let host = host.filter(|host| (1..=261).contains(&host.len()) && is_plain(host, b""));
        let host = host.ok_or_else(|| Error::bad_request("the Host header is not a host name"))?;
        let is_https = parts.extensions.get::<Client>().is_some_and(|client| client.is_https);
        Ok(Self(format!("{}://{host}", if is_https { "https" } else { "http" })))
    }
}
