//! A guest's saves.

use axum::{Extension, Json, extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use tictactoe_shared::{
    Save,
    protocol::{ErrorCode, SaveList, StoredSave, endpoints},
};
use utoipa::IntoParams;

use super::{
    extract::{Paging, Params, PathId, SaveBody},
    lists,
};
use crate::{
    error::{Error, Result},
    http::{app::AppState, client::ClientInfo, daily_allowance::Kilobytes, rate_limits::Rate},
    id::{GuestId, ID_FORMAT, Id},
    saves::SaveInsertion,
};

fn no_such_save() -> Error {
    Error::new(ErrorCode::NotFound, "you have no save with this id")
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ChosenId {
    /// An id of the caller's choice: 8 letters and digits, without 0, 1, I, L or O.
    id: Option<String>,
}

impl ChosenId {
    fn or_random(&self) -> Result<Id> {
        let malformed = |_| Error::bad_request(format!("`id` must be {ID_FORMAT}"));
        self.id.as_deref().map_or_else(|| Ok(Id::random()), |id| id.parse().map_err(malformed))
    }
}

/// Store a save
///
/// With `id` this is safe to send twice. A repeat changes nothing, and gets 200 and the save as it is
/// stored now. An id that the caller has deleted in the last 30 days gets 404.
#[utoipa::path(post, path = endpoints::CREATE_SAVE.path, tag = "Saves", security(("token" = [])), params(ChosenId),
    request_body = Save, responses((status = 201, body = StoredSave), (status = 200, body = StoredSave),
        (status = 404), (status = 409), (status = 422)))]
pub async fn create_save(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    guest: GuestId,
    Params(chosen): Params<ChosenId>,
    SaveBody(save): SaveBody,
) -> Result<(StatusCode, Json<StoredSave>)> {
    let (id, max) = (chosen.or_random()?, app.limits.saves_per_guest());
    app.charge_new(Rate::Saves, Kilobytes::of_games(1, save.position.rules()), client)?;
    match app.store.insert_save(guest, id, save, max, app.clock.now()).await? {
        SaveInsertion::New(stored) => Ok((StatusCode::CREATED, Json(stored))),
        SaveInsertion::Repeat(stored) => Ok((StatusCode::OK, Json(stored))),
        SaveInsertion::Deleted => {
            Err(Error::new(ErrorCode::NotFound, "you have deleted the save with this id"))
        }
        SaveInsertion::Full => {
            let detail =
                format!("you have {} saves, the most allowed; delete one first", max.unwrap_or_default());
            Err(Error::new(ErrorCode::TooManySaves, detail))
        }
    }
}

/// List my saves
#[utoipa::path(get, path = endpoints::LIST_SAVES.path, tag = "Saves", security(("token" = [])), params(Paging),
    responses((status = 200, body = SaveList)))]
pub async fn list_saves(
    State(app): AppState,
    guest: GuestId,
    Params(paging): Params<Paging>,
) -> Result<Response> {
    let fetch = |range| app.store.saves_of(guest, range);
    lists::respond(&app, paging.range()?, fetch, |saves, next| SaveList { saves, next }).await
}

/// Get a save
#[utoipa::path(get, path = endpoints::GET_SAVE.path, tag = "Saves", security(("token" = [])), params(PathId),
    responses((status = 200, body = StoredSave)))]
pub async fn get_save(State(app): AppState, guest: GuestId, PathId(id): PathId) -> Result<Json<StoredSave>> {
    app.store.save(guest, id).await?.map(Json).ok_or_else(no_such_save)
}

/// Replace a save, as when renaming it
#[utoipa::path(put, path = endpoints::REPLACE_SAVE.path, tag = "Saves", security(("token" = [])), params(PathId),
    request_body = Save, responses((status = 200, body = StoredSave), (status = 422)))]
pub async fn replace_save(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    guest: GuestId,
    PathId(id): PathId,
    SaveBody(save): SaveBody,
) -> Result<Json<StoredSave>> {
    // It may be larger than the one that it replaces.
    app.allowance.spend(Kilobytes::of_games(1, save.position.rules()), client)?;
    app.store.replace_save(guest, id, save, app.clock.now()).await?.map(Json).ok_or_else(no_such_save)
}

/// Delete a save
///
/// For 30 days no save can be stored under this id, even if the answer is 404: it may be on its way.
#[utoipa::path(delete, path = endpoints::DELETE_SAVE.path, tag = "Saves", security(("token" = [])), params(PathId),
    responses((status = 204)))]
pub async fn delete_save(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    guest: GuestId,
    PathId(id): PathId,
) -> Result<StatusCode> {
    if app.store.delete_save(guest, id, app.clock.now()).await? {
        return Ok(StatusCode::NO_CONTENT);
    }
    // This adds a row, so it counts as a new save does.
    app.charge_new(Rate::Saves, Kilobytes::of_records(1), client)?;
    app.store.delete_pending_save(guest, id, app.clock.now()).await?;
    Err(no_such_save())
}
