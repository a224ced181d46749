//! A guest's saves.

use axum::{Extension, Json, extract::State, http::StatusCode, response::Response};
use tictactoe_shared::{
    Save,
    internal::endpoints,
    wire::{ErrorCode, SaveList, StoredSave},
};

use super::{
    body::SaveBody,
    lists,
    params::{Paging, Params, PathId},
};
use crate::{
    error::{Error, Result},
    guest::GuestId,
    http::{app::AppState, client::Client, limits::Rate},
};

fn no_such_save() -> Error {
    Error::new(ErrorCode::NotFound, "you have no save with this id")
}

/// Store a save
#[utoipa::path(post, path = endpoints::CREATE_SAVE.path, tag = "Saves", security(("token" = [])), request_body = Save,
    responses((status = 201, body = StoredSave), (status = 409), (status = 422)))]
pub async fn create_save(
    State(app): AppState,
    Extension(client): Extension<Client>,
    guest: GuestId,
    SaveBody(save): SaveBody,
) -> Result<(StatusCode, Json<StoredSave>)> {
    app.limits.spend(Rate::Saves, client)?;
    let most = app.limits.saves_per_guest();
    let stored = app.store.insert_save(guest, save, most, app.clock.now()).await?.ok_or_else(|| {
        let detail =
            format!("you have {} saves, the most allowed; delete one first", most.unwrap_or_default());
        Error::new(ErrorCode::TooManySaves, detail)
    })?;
    Ok((StatusCode::CREATED, Json(stored)))
}

/// List my saves
#[utoipa::path(get, path = endpoints::LIST_SAVES.path, tag = "Saves", security(("token" = [])), params(Paging),
    responses((status = 200, body = SaveList)))]
pub async fn list_saves(
    State(app): AppState,
    guest: GuestId,
    Params(paging): Params<Paging>,
) -> Result<Response> {
    let fetch = |span| app.store.saves_of(guest, span);
    lists::answer(&app, paging.span()?, fetch, |saves, next| SaveList { saves, next }).await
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
    guest: GuestId,
    PathId(id): PathId,
    SaveBody(save): SaveBody,
) -> Result<Json<StoredSave>> {
    app.store.replace_save(guest, id, save, app.clock.now()).await?.map(Json).ok_or_else(no_such_save)
}

/// Delete a save
#[utoipa::path(delete, path = endpoints::DELETE_SAVE.path, tag = "Saves", security(("token" = [])), params(PathId),
    responses((status = 204)))]
pub async fn delete_save(State(app): AppState, guest: GuestId, PathId(id): PathId) -> Result<StatusCode> {
    let existed = app.store.delete_save(guest, id).await?;
    existed.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_save)
}
