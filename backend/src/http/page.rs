//! Serves the page that the build script embedded.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tictactoe_shared::wire::ErrorCode;

use super::{
    accept::accepts,
    app::{App, AppState},
    links::BaseUrl,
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

// Defines `ASSETS`, and the texts of `Documents` in `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'self'; \
    form-action 'none'; frame-ancestors 'none'";

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Menu,
    Game,
    Other,
}

const SCREENS: [(&str, Screen); 6] = [
    ("/", Screen::Menu),
    ("/g/{id}", Screen::Game),
    ("/play/{series}", Screen::Other),
    ("/new", Screen::Other),
    ("/saves", Screen::Other),
    ("/devices", Screen::Other),
];

pub fn router() -> Router<Arc<App>> {
    let worker_headers =
        [(header::CONTENT_TYPE, "text/javascript; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")];
    let router = Router::new()
        .route("/assets/{name}", get(serve_asset))
        .route("/service-worker.js", get((worker_headers, SERVICE_WORKER)));
    SCREENS.into_iter().fold(router, |router, (path, screen)| {
        router.route(path, get(async move |State(app): AppState, base_url| index(&app, base_url, screen)))
    })
}

/// Nothing that a player typed goes in here, and `BaseUrl` holds no markup.
fn index(app: &App, BaseUrl(base_url): BaseUrl, screen: Screen) -> Response {
    let html = INDEX
        .replace("{{server:sub_path}}", app.sub_path())
        .replace("{{server:base_url}}", &base_url)
        .replace(
            "{{server:preview_title}}",
            if screen == Screen::Game { INVITE_PREVIEW_TITLE } else { PREVIEW_TITLE },
        )
        .replace("{{server:hidden_unless_menu}}", if screen == Screen::Menu { "" } else { "hidden" });
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        // A game's address is its invite.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, Html(html)).into_response()
}

/// The page's own not-found screen for a browser, and a problem for anything else.
pub async fn not_found(State(app): AppState, base_url: BaseUrl, headers: HeaderMap) -> Response {
    if accepts(&headers, header::ACCEPT, "text/html") {
        (StatusCode::NOT_FOUND, index(&app, base_url, Screen::Other)).into_response()
    } else {
        Error::new(
            ErrorCode::NotFound,
            "there is nothing at this path; /api/v1/openapi.json lists the API's routes",
        )
        .into_response()
    }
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
    match asset.compressed.iter().find(|(encoding, _)| accepts(&headers, header::ACCEPT_ENCODING, encoding)) {
        Some(&(encoding, bytes)) => (common, [(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (common, asset.plain).into_response(),
    }
}
