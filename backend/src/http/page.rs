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

use super::{App, AppState, accept::accepts, links::BaseUrl};
use crate::error::Error;

/// A file whose name holds a hash of its contents, so that it can be cached for good.
struct Asset {
    name: &'static str,
    content_type: &'static str,
    plain: &'static [u8],
    /// By `Content-Encoding`, smallest first.
    compressed: &'static [(&'static str, &'static [u8])],
}

// Defines `INDEX` and `ASSETS`.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'self'; \
    form-action 'none'; frame-ancestors 'none'";

/// The paths of the page's screens.
const SCREENS: [&str; 6] = ["/", "/play", "/new", "/saves", "/devices", "/g/{id}"];

pub fn router() -> Router<Arc<App>> {
    let router = Router::new().route("/assets/{name}", get(serve_asset));
    SCREENS.into_iter().fold(router, |router, path| router.route(path, get(serve_index)))
}

async fn serve_index(State(app): AppState, BaseUrl(_base_url): BaseUrl) -> Response {
    let html = INDEX.replacen(r#"<base href="/">"#, &format!(r#"<base href="{}/">"#, app.sub_path()), 1);
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        // A game's address is its invite.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, Html(html)).into_response()
}

/// The page's own not-found screen for a browser, and a problem for anything else.
pub async fn not_found(app: AppState, base_url: BaseUrl, headers: HeaderMap) -> Response {
    if accepts(&headers, header::ACCEPT, "text/html") {
        (StatusCode::NOT_FOUND, serve_index(app, base_url).await).into_response()
    } else {
        Error::new(ErrorCode::NotFound, "there is nothing at this path; the API is under /api/v1")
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
