//! The browsable API reference: Swagger UI, from the binary rather than a CDN.

use std::{borrow::Cow, io::Read, sync::Arc};

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use flate2::read::GzDecoder;
use tictactoe_shared::protocol::ErrorCode;
use utoipa_swagger_ui::Config;

use super::{
    accept::accepts,
    app::{App, AppState},
};
use crate::error::{Error, Result};

/// Swagger UI sets styles inline, and draws its icons from data URLs.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn router() -> Router<Arc<App>> {
    let index =
        ([(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)], Html(include_str!("api_docs.html")));
    Router::new()
        .route("/api/docs", get(Redirect::permanent("docs/")))
        .route("/api/docs/", get(index.clone()))
        .route("/api/docs/index.html", get(index))
        .route("/api/docs/{name}", get(serve_file))
}

async fn serve_file(State(app): AppState, Path(name): Path<String>, headers: HeaderMap) -> Result<Response> {
    let config = Config::from("../v1/openapi.json").validator_url("none").use_base_layout();
    let file = utoipa_swagger_ui::serve(&name, Arc::new(config)).map_err(Error::internal)?;
    let file = file.ok_or_else(|| Error::new(ErrorCode::NotFound, "the API reference has no such file"))?;
    let common = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    ];
    let mut bytes = file.bytes;
    if file.gzpipped {
        if accepts(&headers, header::ACCEPT_ENCODING, "gzip") {
            return Ok((common, [(header::CONTENT_ENCODING, "gzip")], bytes).into_response());
        }
        // The largest file unpacks to over a megabyte.
        let unpack = move || {
            let mut plain = Vec::new();
            GzDecoder::new(&*bytes).read_to_end(&mut plain).map(|_| plain)
        };
        bytes = Cow::Owned(app.offload.run(unpack).await?.map_err(Error::internal)?);
    }
    Ok((common, bytes).into_response())
}
