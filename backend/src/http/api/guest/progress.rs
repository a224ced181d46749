//! Progress in lessons and puzzles.

use axum::{
    Extension,
    extract::{Request, State},
    response::IntoResponse,
};
use serde_json::{Map, Value};
use tictactoe_shared::protocol::{Progress, endpoints};

use crate::{
    error::{Error, Result},
    guest,
    http::{
        api::{extract::body, json_text::json_text},
        app::AppState,
        client::ClientInfo,
        daily_allowance::Kilobytes,
    },
    id::{Device, GuestId},
};

const FIELDS: [&str; 4] = ["lessons", "steps", "practice", "daily"];

/// Get my progress in lessons and puzzles
#[utoipa::path(get, path = endpoints::GET_PROGRESS.path, tag = "Guests", security(("token" = [])),
    responses((status = 200, body = Progress)))]
pub async fn get_progress(State(app): AppState, guest: GuestId) -> Result<impl IntoResponse> {
    Ok(json_text(app.store.progress(guest).await?.1))
}

/// Add to my progress
///
/// Of each item the further is kept, so this is safe to send twice, late or in parts. The answer has all of it.
#[utoipa::path(post, path = endpoints::MERGE_PROGRESS.path, tag = "Guests", security(("token" = [])),
    request_body = Option<Progress>, responses((status = 200, body = Progress)))]
pub async fn merge_progress(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    device: Device,
    request: Request,
) -> Result<impl IntoResponse> {
    let bytes = body::read(request.into_body(), app.timeouts.request_body).await?;
    let sent = app.offload.run(move || parse(&bytes)).await??;
    let charge = |before, after| app.allowance.spend(Kilobytes::of_growth(before, after), client);
    Ok(json_text(
        guest::merge_progress(&app.store, &app.offload, device, sent, app.clock.now(), charge).await?,
    ))
}

fn parse(bytes: &[u8]) -> Result<Progress> {
    let fields: Map<String, Value> = body::parse_bytes(bytes)?;
    // `Progress` itself skips unknown fields, since the page reads a later server's answers with it.
    if let Some(unknown) = fields.keys().find(|field| !FIELDS.contains(&field.as_str())) {
        return Err(Error::bad_request(format!(
            "unknown field `{unknown}`, expected `{}`",
            FIELDS.join("`, `")
        )));
    }
    body::from_json(fields.into())
}
