//! The requests about saves.

use tictactoe_shared::{
    Save,
    protocol::{SaveList, StoredSave, endpoints},
};

use crate::api::{
    ApiCall, ApiResult,
    identity::{ActingGuest, call_as},
};

const SAVES_PER_PAGE: u32 = 50;

/// Sending it again gives the save as it is stored, and changes nothing.
pub async fn create_save(owner: &str, id: &str, save: &Save) -> ApiResult<StoredSave> {
    call_as(owner, ApiCall::new(endpoints::CREATE_SAVE, save).with_id(id)).await
}

pub async fn replace_save(owner: &str, id: &str, save: &Save) -> ApiResult<StoredSave> {
    call_as(owner, ApiCall::about(id, endpoints::REPLACE_SAVE, save)).await
}

pub async fn delete_save(owner: &str, id: &str) -> ApiResult<()> {
    call_as(owner, ApiCall::about(id, endpoints::DELETE_SAVE, &())).await
}

pub async fn my_saves(cursor: Option<&str>) -> ApiResult<SaveList> {
    ActingGuest::Main.call(ApiCall::new(endpoints::LIST_SAVES, &()).page(cursor, SAVES_PER_PAGE)).await
}
