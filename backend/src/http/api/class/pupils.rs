//! The routes that change who is in a class, and that show the teacher one pupil.

use axum::{Extension, Json, http::StatusCode, response::Response};
use tictactoe_shared::protocol::{
    ErrorCode, GameList,
    class::{Class, NewPupils, PupilCard, PupilCards, PupilName},
    endpoints,
    requests::Nothing,
};

use super::caller::{CallerAtClass, Teacher, required_name};
use crate::{
    class::{ClassCommand, no_such_pupil},
    error::{Error, Result},
    game::GameFilter,
    http::{
        api::{
            extract::{Body, Paging, Params, PathId, PathNumber},
            forgetting::run_forgetting,
            lists,
        },
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
};

/// Add pupils to my class
///
/// Each is a new guest. All are added, or none.
#[utoipa::path(post, path = endpoints::ADD_PUPILS.path, tag = "Classes", security(("token" = [])), params(PathId),
    request_body = NewPupils, responses((status = 201, body = PupilCards), (status = 403), (status = 409), (status = 422)))]
pub async fn add_pupils(
    Teacher(CallerAtClass { app, class, .. }): Teacher,
    Extension(client): Extension<ClientInfo>,
    Body(body): Body<NewPupils>,
) -> Result<(StatusCode, Json<PupilCards>)> {
    let commands = [ClassCommand::AddPupils(body.names.len())];
    // What is about to be refused must not use up the allowance.
    class.apply(&commands, app.store.pupil_count(class.id).await?)?;
    let check = |(index, typed): (usize, &String)| {
        required_name(typed)
            .map_err(|cause| Error::new(ErrorCode::InvalidName, format!("names[{index}]: {cause}")))
    };
    let names: Vec<_> = body.names.iter().enumerate().map(check).collect::<Result<_>>()?;
    app.allowance.spend(Kilobytes::of_records(names.len()), client)?;
    let (_, pupils) = app.classes.change(class.id, &commands, &names).await?;
    Ok((StatusCode::CREATED, Json(PupilCards { pupils })))
}

/// Join an open class
///
/// It needs no token. The pupil is a new guest, whose card is the only way to them.
#[utoipa::path(post, path = endpoints::JOIN_CLASS.path, tag = "Classes", params(PathId), request_body = PupilName,
    responses((status = 201, body = PupilCard), (status = 409), (status = 422)))]
pub async fn join_class(
    CallerAtClass { app, class, .. }: CallerAtClass,
    Extension(client): Extension<ClientInfo>,
    Body(body): Body<PupilName>,
) -> Result<(StatusCode, Json<PupilCard>)> {
    let (name, commands) = (required_name(&body.name)?, [ClassCommand::Join]);
    class.apply(&commands, app.store.pupil_count(class.id).await?)?;
    app.charge_new(Rate::SignIns, Kilobytes::of_records(1), client)?;
    let (_, mut cards) = app.classes.change(class.id, &commands, &[name]).await?;
    Ok((StatusCode::CREATED, Json(cards.pop().ok_or_else(no_such_pupil)?)))
}

/// Rename a pupil of my class
#[utoipa::path(put, path = endpoints::RENAME_PUPIL.path, tag = "Classes", security(("token" = [])), params(PathId, PathNumber),
    request_body = PupilName, responses((status = 200, body = Class), (status = 403), (status = 422)))]
pub async fn rename_pupil(
    Teacher(caller): Teacher,
    PathNumber { number }: PathNumber,
    Body(body): Body<PupilName>,
) -> Result<Response> {
    if !caller.app.store.rename_pupil(caller.class.id, number, &required_name(&body.name)?).await? {
        return Err(no_such_pupil());
    }
    caller.respond().await
}

/// Remove a pupil from my class
///
/// They are forgotten, as by `DELETE /guests/me`.
#[utoipa::path(delete, path = endpoints::REMOVE_PUPIL.path, tag = "Classes", security(("token" = [])), params(PathId, PathNumber),
    responses((status = 204), (status = 403)))]
pub async fn remove_pupil(
    Teacher(caller): Teacher,
    Extension(client): Extension<ClientInfo>,
    PathNumber { number }: PathNumber,
) -> Result<StatusCode> {
    let (guest, _) = caller.find_pupil(number).await?;
    run_forgetting(caller.app, client, move |app| async move { app.forget_guest().remove_pupil(guest).await })
        .await
}

/// Give a pupil of my class a new card
///
/// The old one ends, and each of their devices is signed out.
#[utoipa::path(post, path = endpoints::REPLACE_PUPIL_CARD.path, tag = "Classes", security(("token" = [])),
    params(PathId, PathNumber), responses((status = 201, body = PupilCard), (status = 403)))]
pub async fn replace_pupil_card(
    Teacher(caller): Teacher,
    PathNumber { number }: PathNumber,
    _: Body<Nothing>,
) -> Result<(StatusCode, Json<PupilCard>)> {
    let ((guest, name), app) = (caller.find_pupil(number).await?, caller.app);
    // In a task of its own, so that the sockets are notified even if the caller hangs up.
    let replacing = app.tasks.clone().spawn(async move { app.tokens.replace_card(guest).await });
    let card = replacing.await.map_err(Error::internal)??.ok_or_else(no_such_pupil)?;
    Ok((StatusCode::CREATED, Json(PupilCard { number, name, card: card.into() })))
}

/// List the online games that a pupil of my class has played
///
/// In each, `you` is the pupil's seat.
#[utoipa::path(get, path = endpoints::LIST_PUPIL_GAMES.path, tag = "Classes", security(("token" = [])),
    params(PathId, PathNumber, Paging), responses((status = 200, body = GameList), (status = 403)))]
pub async fn list_pupil_games(
    Teacher(caller): Teacher,
    PathNumber { number }: PathNumber,
    Params(paging): Params<Paging>,
) -> Result<Response> {
    let (guest, _) = caller.find_pupil(number).await?;
    let CallerAtClass { app, mut viewer, .. } = caller;
    viewer.guest = Some(guest);
    let fetch = |range| app.store.games_of(guest, Some(GameFilter::Played), range, app.clock.expiry_time());
    lists::respond(&app, paging.range()?, fetch, move |games, next| viewer.view_list(&games, next)).await
}
