//! The address that players use, as the server's operator gave it.

use std::str::FromStr;

use axum::http::Uri;

/// The value of `--public-url`, without a closing slash.
#[derive(Clone)]
pub struct PublicUrl {
    text: String,
    path_start: usize,
}

impl PublicUrl {
    /// Where a server on this machine listens unless it is told otherwise.
    pub(crate) fn of_default_server() -> Self {
        let text = "http://127.0.0.1:3000".to_owned();
        Self { path_start: text.len(), text }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn path(&self) -> &str {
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
pub fn is_plain(text: &str, also: &[u8]) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte) || also.contains(&byte))
}
