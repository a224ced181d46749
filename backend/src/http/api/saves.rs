//! A guest's saves.

use axum::{Extension, Json, extract::State, http::StatusCode};
use tictactoe_shared::{
    Save,
    wire::{ErrorCode, SaveList, StoredSave},
};

use super::{
    body::SaveBody,
    params::{Paging, Params, PathId},
};
use crate::{
    error::{Error, Result},
    guest::GuestId,
    http::{AppState, client::Client, limits::Rate},
};

fn no_such_save() -> Error {
    Error::new(ErrorCode::NotFound, "you have no save with this id")
}

/// Store a save
#[utoipa::path(post, path = "/saves", tag = "Saves", security(("token" = [])), request_body = Save,
    responses((status = 201, body = StoredSave), (status = 409), (status = 422)))]
pub async fn create_save(
    State(app): AppState,
    Extension(client): Extension<Client>,
    guest: GuestId,
    SaveBody(save): SaveBody,
) -> Result<(StatusCode, Json<StoredSave>)> {
    app.limits.spend(Rate::Saves, client)?;
    let most = app.limits.saves_per_guest();
    let stored = app.hall.store.insert_save(guest, save, most).await?.ok_or_else(|| {
        let detail =
            format!("you have {} saves, the most allowed; delete one first", most.unwrap_or_default());
        Error::new(ErrorCode::TooManySaves, detail)
    })?;
    Ok((StatusCode::CREATED, Json(stored)))
}

/// List my saves
#[utoipa::path(get, path = "/saves", tag = "Saves", security(("token" = [])), params(Paging),
    responses((status = 200, body = SaveList)))]
pub async fn list_saves(
    State(app): AppState,
    guest: GuestId,
    Params(paging): Params<Paging>,
) -> Result<Json<SaveList>> {
    let listing = app.hall.store.saves_of(guest, paging.page()?).await?;
    Ok(Json(SaveList { saves: listing.items, next: listing.next.map(|serial| serial.to_string()) }))
}

/// Get a save
#[utoipa::path(get, path = "/saves/{id}", tag = "Saves", security(("token" = [])), params(PathId),
    responses((status = 200, body = StoredSave)))]
pub async fn get_save(State(app): AppState, guest: GuestId, PathId(id): PathId) -> Result<Json<StoredSave>> {
    app.hall.store.save(guest, id).await?.map(Json).ok_or_else(no_such_save)
}

/// Replace a save, as when renaming it
#[utoipa::path(put, path = "/saves/{id}", tag = "Saves", security(("token" = [])), params(PathId),
    request_body = Save, responses((status = 200, body = StoredSave), (status = 422)))]
pub async fn replace_save(
    State(app): AppState,
    guest: GuestId,
    PathId(id): PathId,
    SaveBody(save): SaveBody,
) -> Result<Json<StoredSave>> {
    app.hall.store.replace_save(guest, id, save).await?.map(Json).ok_or_else(no_such_save)
}

/// Delete a save
#[utoipa::path(delete, path = "/saves/{id}", tag = "Saves", security(("token" = [])), params(PathId),
    responses((status = 204)))]
pub async fn delete_save(State(app): AppState, guest: GuestId, PathId(id): PathId) -> Result<StatusCode> {
    let existed = app.hall.store.database().delete_save(guest, id).await?;
    existed.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_save)
}
