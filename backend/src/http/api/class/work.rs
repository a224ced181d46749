//! What a pupil's page keeps for their other devices.

use std::time::Duration;

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use tictactoe_shared::protocol::{
    ErrorCode,
    class::{WorkItem, WorkList},
    endpoints,
};
use utoipa::IntoParams;

use super::caller::CallerAtClass;
use crate::{
    error::{Error, Result},
    http::{
        api::extract::{Body, Params, PathId, PathNumber},
        client::ClientInfo,
        daily_allowance::Kilobytes,
    },
    id::{Device, GuestId},
};

const MAX_NAME_BYTES: usize = 64;
/// A value from further in the future would block every change until then.
const MAX_CLOCK_LEAD: Duration = Duration::from_mins(1);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AfterRevision {
    /// The `last` of an earlier answer.
    after: Option<i64>,
}

/// List a pupil's work
///
/// It is for that pupil and their teacher.
#[utoipa::path(get, path = endpoints::LIST_WORK.path, tag = "Classes", security(("token" = [])),
    params(PathId, PathNumber, AfterRevision), responses((status = 200, body = WorkList,
        headers(("Tictactoe-Time" = String, description = "The server's time as it answers, in RFC 3339."))), (status = 403)))]
pub async fn list_work(
    mut guest: GuestId,
    caller: CallerAtClass,
    PathNumber { number }: PathNumber,
    Params(AfterRevision { after }): Params<AfterRevision>,
) -> Result<Response> {
    if caller.pupil != Some(number) {
        caller.class.require_teacher(guest)?;
        guest = caller.find_pupil(number).await?.0;
    }
    let list = caller.app.store.work_after(guest, after.unwrap_or_default()).await?;
    let answer = caller.app.offload.run(|| Json(list).into_response()).await?;
    Ok((caller.app.time_header(), answer).into_response())
}

/// Store an item of my work
///
/// Of two values the later stays, so this is safe to send twice or late.
#[utoipa::path(put, path = endpoints::STORE_WORK.path, tag = "Classes", security(("token" = [])), params(PathId, PathNumber),
    request_body = WorkItem, responses((status = 204), (status = 403)))]
pub async fn store_work(
    device: Device,
    CallerAtClass { app, pupil, .. }: CallerAtClass,
    Extension(client): Extension<ClientInfo>,
    PathNumber { number }: PathNumber,
    Body(mut item): Body<WorkItem>,
) -> Result<StatusCode> {
    if pupil != Some(number) {
        return Err(Error::new(ErrorCode::NotAPupil, "only that pupil may store their work"));
    }
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'/');
    if !(1..=MAX_NAME_BYTES).contains(&item.name.len()) || !item.name.bytes().all(is_allowed) {
        let detail = format!("`name` has 1 to {MAX_NAME_BYTES} small letters, digits, hyphens and slashes");
        return Err(Error::bad_request(detail));
    }
    item.changed_at_ms = item.changed_at_ms.min((app.clock.now() + MAX_CLOCK_LEAD).0);
    let (before, after) = app.store.work_sizes(device.guest, &item).await?;
    app.allowance.spend(Kilobytes::of_growth(before, after), client)?;
    if !app.store.store_work(device, &item, app.clock.now()).await?
        && app.store.is_signed_out(device.token).await?
    {
        return Err(Error::signed_out());
    }
    Ok(StatusCode::NO_CONTENT)
}
