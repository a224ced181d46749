//! Serves the page that the build script embedded.

use std::{
    io::{self, Write},
    sync::Arc,
};

use axum::{
    Router,
    extract::{Path, Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use flate2::{Compression, write::GzEncoder};
use tictactoe_shared::protocol::{ErrorCode, Route};

use super::{
    accept::accepts,
    app::{App, AppState},
    base_url::BaseUrl,
    language,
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

/// The page in one language.
struct Index {
    language: &'static str,
    html: &'static str,
    preview_title: &'static str,
    invite_preview_title: &'static str,
}

// Defines `ASSETS`, and the texts of `Documents` in `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

const WITHOUT_PAGE: Index = Index {
    language: "en",
    html: "<!doctype html><title>Tic-tac-toe</title>This server was built without its page.",
    preview_title: "",
    invite_preview_title: "",
};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'self'; \
    form-action 'none'; frame-ancestors 'none'";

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
pub async fn screen_or_not_found(State(app): AppState, base_url: BaseUrl, request: Request) -> Response {
    match Route::from_path(request.uri().path()) {
        Some(route) if matches!(*request.method(), Method::GET | Method::HEAD) => {
            index(&app, base_url, Some(route), request.headers())
        }
        Some(_) => {
            ([(header::ALLOW, "GET,HEAD")], wrong_method(request.method().clone()).await).into_response()
        }
        None if accepts(request.headers(), header::ACCEPT, "text/html") => {
            (StatusCode::NOT_FOUND, index(&app, base_url, None, request.headers())).into_response()
        }
        None => {
            let detail = "there is nothing at this path; /api/v1/openapi.json lists the API's routes";
            Error::new(ErrorCode::NotFound, detail).into_response()
        }
    }
}

/// Nothing that a player typed goes in here, and `BaseUrl` holds no markup.
fn index(app: &App, BaseUrl(base_url): BaseUrl, route: Option<Route>, request: &HeaderMap) -> Response {
    let is_invite = matches!(route, Some(Route::OnlineGame(_)));
    let preload = match &route {
        Some(Route::OnlineGame(_)) => INVITE_PRELOAD,
        Some(route) if route.is_local() => HOME_PRELOAD,
        _ => "",
    };
    let languages = Vec::from_iter(INDEXES.iter().map(|index| index.language));
    // The first is English.
    let index = INDEXES.get(language::choose(request, &languages).unwrap_or(0)).unwrap_or(&WITHOUT_PAGE);
    let html = index
        .html
        .replace("{{server:sub_path}}", app.sub_path())
        .replace("{{server:base_url}}", &base_url)
        .replace(
            "{{server:preview_title}}",
            if is_invite { index.invite_preview_title } else { index.preview_title },
        )
        .replace("{{server:screen_preloads}}", preload)
        .replace("{{server:turned_off}}", &turned_off(app))
        .replace("{{server:hidden_unless_menu}}", if route == Some(Route::Home) { "" } else { "hidden" });
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        // A game's address is its invite.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CONTENT_LANGUAGE, index.language),
        (header::VARY, "accept-encoding, accept-language, cookie"),
    ];
    match accepts(request, header::ACCEPT_ENCODING, "gzip").then(|| gzip(&html)) {
        Some(Ok(bytes)) => (headers, [(header::CONTENT_ENCODING, "gzip")], Html(bytes)).into_response(),
        _ => (headers, Html(html)).into_response(),
    }
}

/// The classes by which the stylesheet hides what this server does not offer.
fn turned_off(app: &App) -> String {
    let classes =
        [(app.no_quick_match, "no-quick-match"), (app.games.policy().generated_names, "no-typed-names")];
    Vec::from_iter(classes.into_iter().filter_map(|(is_off, class)| is_off.then_some(class))).join(" ")
}

/// The index differs from request to request, so the build cannot compress it.
fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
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
