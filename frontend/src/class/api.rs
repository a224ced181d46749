//! What a class's screens ask of the server.

use tictactoe_shared::{
    Name,
    protocol::{
        GameList,
        class::{Class, ClassList, ClassSettings, NewClass, NewPupils, PupilCard, PupilName, WorkItem},
        endpoints,
        requests::Nothing,
    },
};
use web_sys::Blob;

use crate::api::{
    ApiCall, ApiResult,
    identity::{ActingGuest::Main, main_token},
};

const GAMES_PER_PAGE: u32 = 12;

pub async fn create(name: &Name, is_open: bool) -> ApiResult<Class> {
    Main.call(ApiCall::new(
        endpoints::CREATE_CLASS,
        &NewClass { name: name.to_string(), open: Some(is_open) },
    ))
    .await
}

pub async fn mine() -> ApiResult<ClassList> {
    Main.call(ApiCall::new(endpoints::LIST_CLASSES, &())).await
}

pub async fn change(id: &str, settings: &ClassSettings) -> ApiResult<Class> {
    Main.call(ApiCall::about(id, endpoints::CHANGE_CLASS, settings)).await
}

pub async fn delete(id: &str) -> ApiResult<()> {
    Main.call(ApiCall::about(id, endpoints::DELETE_CLASS, &())).await
}

pub async fn report(id: &str) -> ApiResult<Blob> {
    ApiCall::about(id, endpoints::GET_CLASS_REPORT, &()).request.fetch_file(&main_token().await?).await
}

pub async fn add_pupils(id: &str, names: &[Name]) -> ApiResult<Vec<PupilCard>> {
    let names = names.iter().map(Name::to_string).collect();
    Ok(Main.call(ApiCall::about(id, endpoints::ADD_PUPILS, &NewPupils { names })).await?.pupils)
}

pub async fn join(id: &str, name: &Name) -> ApiResult<PupilCard> {
    ApiCall::about(id, endpoints::JOIN_CLASS, &PupilName { name: name.to_string() })
        .send_without_token()
        .await
}

pub async fn rename_pupil(id: &str, number: u32, name: &Name) -> ApiResult<Class> {
    Main.call(
        ApiCall::about(id, endpoints::RENAME_PUPIL, &PupilName { name: name.to_string() }).numbered(number),
    )
    .await
}

pub async fn remove_pupil(id: &str, number: u32) -> ApiResult<()> {
    Main.call(ApiCall::about(id, endpoints::REMOVE_PUPIL, &()).numbered(number)).await
}

pub async fn replace_card(id: &str, number: u32) -> ApiResult<PupilCard> {
    Main.call(ApiCall::about(id, endpoints::REPLACE_PUPIL_CARD, &Nothing {}).numbered(number)).await
}

pub async fn online_games(id: &str, number: u32, cursor: Option<&str>) -> ApiResult<GameList> {
    Main.call(
        ApiCall::about(id, endpoints::LIST_PUPIL_GAMES, &()).numbered(number).page(cursor, GAMES_PER_PAGE),
    )
    .await
}

/// All of it. An item that changes meanwhile may come twice, the later value last.
pub async fn work(id: &str, number: u32) -> ApiResult<Vec<WorkItem>> {
    let (mut items, mut last) = (Vec::new(), 0);
    loop {
        let page = Main
            .call(ApiCall::about(id, endpoints::LIST_WORK, &()).numbered(number).after(&last.to_string()))
            .await?;
        if page.items.is_empty() {
            return Ok(items);
        }
        last = page.last;
        items.extend(page.items);
    }
}
