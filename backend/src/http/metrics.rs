//! `/metrics`, for callers on this machine and for the scrapers that the host has named.

use std::net::IpAddr;

use axum::{
    Extension,
    extract::State,
    http::{Version, header, request::Parts, uri::Authority},
    response::IntoResponse,
};
use ipnet::IpNet;
use tictactoe_shared::protocol::ErrorCode;

use super::{app::AppState, client::ClientInfo};
use crate::error::{Error, Result};

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// Marks a request that came with the public URL's sub-path, and so most likely through its proxy.
#[derive(Clone)]
pub struct HadSubPath;

pub async fn report_metrics(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    request: Parts,
) -> Result<impl IntoResponse> {
    if !may_read(client, &request, &app.metrics_from) {
        let detail =
            "metrics are only for direct callers on the server's machine, and those in --metrics-from";
        return Err(Error::new(ErrorCode::TurnedOff, detail));
    }
    let metrics = &app.metrics;
    metrics.games_in_memory.set(app.games.broadcast().count().try_into().unwrap_or(i64::MAX));
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], metrics.to_text().map_err(Error::internal)?))
}

fn may_read(client: ClientInfo, request: &Parts, scrapers: &[IpNet]) -> bool {
    // nginx with no settings adds no header, but speaks HTTP/1.0.
    let is_direct = request.version != Version::HTTP_10
        && !PROXY_HEADERS.iter().any(|&name| request.headers.contains_key(name));
    let is_scraper = scrapers.iter().any(|network| network.contains(&client.exact_address));
    is_scraper && (is_direct || client.is_named_by_proxy)
        || is_direct
            && client.exact_address.is_loopback()
            && is_addressed_to_loopback(request)
            && request.extensions.get::<HadSubPath>().is_none()
}

/// A proxy that adds no header usually passes on the public name.
fn is_addressed_to_loopback(request: &Parts) -> bool {
    let host = request.headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        let address = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
        host.host() == "localhost"
            || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified())
    })
}
