//! Keeps the page's tokens in a cookie, which outlasts the storage that Safari purges after a week.
//!
//! The cookie goes only to this route, and authorises nothing else. No other origin can read the answer or send the
//! `PUT`, since the route is outside the API's CORS layer.

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse},
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tictactoe_shared::protocol::{ErrorCode, endpoints, requests::Session};

use crate::{
    error::{Error, Result},
    http::{
        api::extract::Body,
        app::{App, AppState},
        base_url::BaseUrl,
        client::ClientInfo,
        cookies::Cookie,
        rate_limits::Rate,
    },
};

/// Browsers drop a cookie of over 4,096 bytes.
const MAX_VALUE_BYTES: usize = 3_800;
const MAX_EARLIER_TOKENS: usize = 50;

/// Gives back what was put, without the tokens that no longer work.
pub async fn get_session(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    base_url: BaseUrl,
    request: HeaderMap,
) -> Result<Json<Session>> {
    admit(&app, client, &request)?;
    let value = Cookie::session(&app, &base_url).read(&request).unwrap_or_default();
    let stored: Session =
        serde_json::from_slice(&Vec::from_iter(percent_decode_str(value))).unwrap_or_default();
    let mut session = Session::default();
    if let Some(token) = stored.token
        && app.tokens.is_signed_in(&token).await?
    {
        (session.token, session.name) = (Some(token), stored.name);
    }
    for token in stored.earlier_tokens.into_iter().take(MAX_EARLIER_TOKENS) {
        if app.tokens.is_signed_in(&token).await? {
            session.earlier_tokens.push(token);
        }
    }
    Ok(Json(session))
}

/// A session with no token removes the cookies.
pub async fn put_session(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    base_url: BaseUrl,
    request: HeaderMap,
    Body(mut session): Body<Session>,
) -> Result<impl IntoResponse> {
    admit(&app, client, &request)?;
    session.earlier_tokens.drain(..session.earlier_tokens.len().saturating_sub(MAX_EARLIER_TOKENS));
    let json = serde_json::to_string(&session).map_err(Error::internal)?;
    let value = utf8_percent_encode(&json, NON_ALPHANUMERIC).to_string();
    if value.len() > MAX_VALUE_BYTES {
        return Err(Error::new(ErrorCode::TooLarge, "this session is too large for a cookie"));
    }
    let has_token = session.token.is_some() || !session.earlier_tokens.is_empty();
    // The page's own address tells, whatever a proxy passes on.
    let is_secure =
        request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let set = |cookie: Cookie, value| -> (HeaderName, String) {
        (header::SET_COOKIE, cookie.secure(is_secure).write(has_token.then_some(value)))
    };
    let cookies =
        [set(Cookie::session(&app, &base_url), &*value), set(Cookie::has_session(&app, &base_url), "1")];
    Ok((StatusCode::NO_CONTENT, AppendHeaders(cookies)))
}

fn admit(app: &App, client: ClientInfo, request: &HeaderMap) -> Result<()> {
    app.limits.spend(Rate::Requests, client)?;
    // Another port or subdomain is the same site, and so its requests carry the cookie.
    let is_own = request.get("sec-fetch-site").is_none_or(|site| site == "same-origin");
    // The page sends this header with every request, and another origin can add none without CORS.
    if is_own && request.contains_key(endpoints::PRESENT_HEADER) {
        return Ok(());
    }
    Err(Error::new(ErrorCode::TurnedOff, "only this server's own page may use the session"))
}
