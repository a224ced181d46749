//! The page's cookies. The server sets them all, since Safari keeps one that a script has set for only a week.

use axum::http::{HeaderMap, Uri, header};
use tictactoe_shared::protocol::endpoints;

use super::{app::App, base_url::BaseUrl};

const LANGUAGE: &str = "tictactoe-language";
/// The longest that browsers keep a cookie. Each visit renews it.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

pub struct Cookie {
    name: String,
    path: String,
    same_site: &'static str,
    is_secure: bool,
}

impl Cookie {
    /// The tag of the language that was chosen on the page.
    pub fn language(app: &App) -> Self {
        Self::of_pages(app, LANGUAGE.to_owned())
    }

    /// The page's tokens. Its path keeps it from any other app on the host.
    pub fn session(app: &App, base_url: &BaseUrl) -> Self {
        let path = format!("{}{}{}", app.sub_path(), endpoints::ROOT, endpoints::GET_SESSION.path);
        Self { name: with_port("tictactoe-session", base_url), path, same_site: "Strict", is_secure: false }
    }

    /// Tells the page that there is a session, so that a visitor who has none need not ask.
    pub fn has_session(app: &App, base_url: &BaseUrl) -> Self {
        Self::of_pages(app, with_port("tictactoe-has-session", base_url))
    }

    /// It is sent with a link from another site too, such as an invite.
    fn of_pages(app: &App, name: String) -> Self {
        Self { name, path: format!("{}/", app.sub_path()), same_site: "Lax", is_secure: false }
    }

    pub fn secure(self, is_secure: bool) -> Self {
        Self { is_secure, ..self }
    }

    pub fn read<'a>(&self, request: &'a HeaderMap) -> Option<&'a str> {
        read(request, &self.name)
    }

    /// The `Set-Cookie` header that stores the value, or else removes the cookie.
    pub fn write(&self, value: Option<&str>) -> String {
        let Self { name, path, same_site, is_secure } = self;
        let (value, seconds) = value.map_or(("", 0), |value| (value, LIFETIME_SECONDS));
        let secure = if *is_secure { "; Secure" } else { "" };
        format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite={same_site}{secure}")
    }
}

pub fn chosen_language(request: &HeaderMap) -> Option<&str> {
    read(request, LANGUAGE)
}

fn read<'a>(request: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Another app on this host may have set a cookie that is not ASCII.
    let cookies =
        request.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok())
        .find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}

/// Servers on two ports of one host share their cookies, but not their guests.
fn with_port(name: &str, BaseUrl(url): &BaseUrl) -> String {
    let port = url.parse::<Uri>().ok().and_then(|uri| uri.port_u16());
    port.map_or_else(|| name.to_owned(), |port| format!("{name}-{port}"))
}
