//! Serves the page that the build script embedded.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, Method, StatusCode, header, request::Parts},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tictactoe_shared::protocol::{ErrorCode, Route};

use super::{
    accept::accepts,
    app::{App, AppState},
    base_url::BaseUrl,
    cookies::{Cookie, chosen_language},
    gzip, language,
    problem::wrong_method,
};
use crate::error::Error;

/// A file whose name holds a hash of its contents, so that it can be cached for good.
struct Asset {
    name: &'static str,
    content_type: &'static str,
    plain: &'static [u8],
    /// By `Content-Encoding`, smallest first.
    compressed: &'static [(&'static str, &'static [u8])],
}

/// `index.html` in one language, for one kind of address.
struct Page {
    language: &'static str,
    kind: PageKind,
    /// The first few lines, with placeholders for what only the running server knows.
    start: &'static str,
    rest: &'static str,
    deflated_rest: &'static [u8],
}

/// The same as the build's `tictactoe_catalogue::PageKind`.
#[derive(PartialEq)]
enum PageKind {
    Home,
    Invite,
    Other,
}

// Defines `ASSETS`, `PAGES` and `SERVICE_WORKER`.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

const WITHOUT_PAGE: &str = "<!doctype html><title>Tic-tac-toe</title>This server was built without its page.";

/// A slow database must not hold up the page, which needs none.
const QUEUE_TIMEOUT: Duration = Duration::from_millis(100);

const POLICY: &str = include_str!("../../../frontend/content-security-policy.txt").trim_ascii();

/// A worker is bound by the policy that its own script came with. This one lets a bot's code make no request.
const SANDBOX_POLICY: &str = "default-src 'none'; script-src data:; worker-src data:";

/// The page's files. Its screens are whatever `Route` can read, so they come through [`screen_or_not_found`].
pub fn router() -> Router<Arc<App>> {
    let worker_headers =
        [(header::CONTENT_TYPE, "text/javascript; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")];
    Router::new()
        .route("/assets/{name}", get(serve_asset))
        .route("/service-worker.js", get((worker_headers, SERVICE_WORKER)))
}

/// Answers a path that no other route has. A browser gets the page even so, to show its own not-found screen.
pub async fn screen_or_not_found(State(app): AppState, base_url: BaseUrl, request: Parts) -> Response {
    match Route::from_path(request.uri.path()) {
        Some(route) if matches!(request.method, Method::GET | Method::HEAD) => {
            serve_page(&app, base_url, Some(route), &request).await
        }
        Some(_) => ([(header::ALLOW, "GET,HEAD")], wrong_method(request.method).await).into_response(),
        None if accepts(&request.headers, header::ACCEPT, "text/html") => {
            (StatusCode::NOT_FOUND, serve_page(&app, base_url, None, &request).await).into_response()
        }
        None => {
            let detail = "there is nothing at this path; /api/v1/openapi.json lists the API's routes";
            Error::new(ErrorCode::NotFound, detail).into_response()
        }
    }
}

/// Nothing that a player typed goes in here, and `BaseUrl` holds no markup.
async fn serve_page(
    app: &App,
    base_url: BaseUrl,
    route: Option<Route>,
    Parts { uri, headers: request, .. }: &Parts,
) -> Response {
    let kind = match route {
        Some(Route::Home) => PageKind::Home,
        Some(Route::OnlineGame(_)) => PageKind::Invite,
        _ => PageKind::Other,
    };
    let newly_chosen = uri.query().and_then(|query| language::closest(query.strip_prefix("language=")?));
    let language = newly_chosen.unwrap_or_else(|| language::negotiate(request)).tag();
    // Only a visit renews the cookie. The offline copy's request could be overtaken by a new choice, and undo it.
    let is_renewed =
        chosen_language(request) == Some(language) && accepts(request, header::ACCEPT, "text/html");
    let cookie = (newly_chosen.is_some() || is_renewed)
        .then(|| [(header::SET_COOKIE, Cookie::language(app).write(Some(language)))]);
    let Some(page) = PAGES.iter().find(|page| page.kind == kind && page.language == language) else {
        return Html(WITHOUT_PAGE).into_response();
    };
    let has_session = Cookie::has_session(app, &base_url).read(request).is_some();
    let class = root_class(app, kind == PageKind::Home && is_anyone_waiting(app).await, has_session);
    let start = page
        .start
        .replace("{{server:sub_path}}", app.sub_path())
        .replace("{{server:base_url}}", &base_url.0)
        .replace("{{server:root_class}}", &class);
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // A game's address is its invite.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CONTENT_LANGUAGE, page.language),
        (header::VARY, "accept-encoding, accept-language, cookie"),
    ];
    if accepts(request, header::ACCEPT_ENCODING, "gzip") {
        let bytes = gzip::join(start.as_bytes(), page.rest.as_bytes(), page.deflated_rest);
        (headers, cookie, [(header::CONTENT_ENCODING, "gzip")], Html(bytes)).into_response()
    } else {
        (headers, cookie, Html(start + page.rest)).into_response()
    }
}

/// Home says this itself, so that a visitor who has never played online need send no request to find out.
async fn is_anyone_waiting(app: &App) -> bool {
    if app.no_quick_match {
        return false;
    }
    let queue = tokio::time::timeout(QUEUE_TIMEOUT, app.store.queued_rules(None, app.games.now())).await;
    matches!(queue, Ok(Ok(waiting)) if !waiting.is_empty())
}

/// The attribute that tells the page what this server does not offer, and what the page would otherwise have to ask.
fn root_class(app: &App, is_anyone_waiting: bool, has_session: bool) -> String {
    let classes = [
        (app.no_quick_match, "no-quick-match"),
        (app.games.policy().generated_names, "no-typed-names"),
        (is_anyone_waiting, "someone-waits"),
        (has_session, "has-session"),
    ];
    let classes = Vec::from_iter(classes.into_iter().filter_map(|(is_set, class)| is_set.then_some(class)));
    if classes.is_empty() { String::new() } else { format!(r#" class="{}""#, classes.join(" ")) }
}

async fn serve_asset(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else {
        return Error::new(ErrorCode::NotFound, "this version of the page has no such file").into_response();
    };
    let common = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let policy = name.starts_with("sandbox-").then_some([(header::CONTENT_SECURITY_POLICY, SANDBOX_POLICY)]);
    match asset.compressed.iter().find(|(encoding, _)| accepts(&headers, header::ACCEPT_ENCODING, encoding)) {
        Some(&(encoding, bytes)) => {
            (common, policy, [(header::CONTENT_ENCODING, encoding)], bytes).into_response()
        }
        None => (common, policy, asset.plain).into_response(),
    }
}
