//! The routes outside the API.

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::{Request, State},
    response::{IntoResponse, Response},
    routing::get,
};
use tictactoe_shared::protocol::{Route, endpoints};
use tower::ServiceExt;

use super::{
    api, api_docs,
    app::{App, AppState},
    client::ClientInfo,
    metrics::{HadSubPath, report_metrics},
    page,
    problem::wrong_method,
    rate_limits::Rate,
};
use crate::{error::Result, licences::LICENCES};

pub fn router(app: &Arc<App>) -> Router {
    let routes = Router::new()
        .nest(endpoints::ROOT, api::router(app))
        .route("/healthz", get(check_health))
        .route("/metrics", get(report_metrics))
        .route("/notices.txt", get(LICENCES))
        .merge(page::router())
        .merge(api_docs::router())
        .method_not_allowed_fallback(wrong_method);
    let below_sub_path = routes.clone().fallback(page::screen_or_not_found).with_state(app.clone());
    routes
        .fallback(|app: AppState, request: Request| retry_below_sub_path(app, below_sub_path, request))
        .with_state(app.clone())
}

/// A proxy may or may not strip the public URL's sub-path, so a path that matches nothing is tried without it.
async fn retry_below_sub_path(State(app): AppState, routes: Router, mut request: Request) -> Response {
    let target = request.uri().path_and_query().map_or("/", |target| target.as_str());
    if Route::from_path(request.uri().path()).is_none()
        && let Some(rest) = target.strip_prefix(app.sub_path())
        && (rest.is_empty() || rest.starts_with(['/', '?']))
        && let Ok(uri) = format!("/{}", rest.trim_start_matches('/')).parse()
    {
        *request.uri_mut() = uri;
        request.extensions_mut().insert(HadSubPath);
    }
    routes.oneshot(request).await.into_response()
}

async fn check_health(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
) -> Result<&'static str> {
    app.limits.spend(Rate::Requests, client)?;
    app.store.check().await?;
    Ok("ok\n")
}
