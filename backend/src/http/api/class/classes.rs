//! Creating, reading, changing and deleting classes.

use axum::{
    Extension, Json,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use tictactoe_shared::{
    lessons::Lesson,
    protocol::{
        ErrorCode,
        class::{Class, ClassList, ClassRole, ClassSettings, ClassStandings, ClassSummary, NewClass},
        endpoints,
    },
};

use super::caller::{CallerAtClass, Teacher, required_name};
use crate::{
    class::{ClassCommand, HostedClass, standings},
    error::{Error, Result},
    http::{
        api::{
            extract::{Body, PathId, Viewer},
            forgetting::run_forgetting,
        },
        app::AppState,
        client::ClientInfo,
        daily_allowance::Kilobytes,
        language::negotiate,
        rate_limits::Rate,
    },
    id::{Device, GuestId},
};

const TOURNAMENTS_LISTED: u32 = 20;

/// Create a class
///
/// The caller is its teacher. Its pupils' generated names are in the language of `Accept-Language`.
#[utoipa::path(post, path = endpoints::CREATE_CLASS.path, tag = "Classes", security(("token" = [])), request_body = NewClass,
    responses((status = 201, body = Class), (status = 403), (status = 409), (status = 422)))]
pub async fn create_class(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    teacher: Device,
    viewer: Viewer,
    headers: HeaderMap,
    Body(body): Body<NewClass>,
) -> Result<(StatusCode, Response)> {
    let name = required_name(&body.name)?;
    app.charge_new(Rate::Classes, Kilobytes::of_records(1), client)?;
    let class = app.classes.create(teacher, name, body.open.unwrap_or(true), negotiate(&headers)).await?;
    Ok((StatusCode::CREATED, CallerAtClass { app, viewer, class, pupil: None }.respond().await?))
}

/// List my classes
#[utoipa::path(get, path = endpoints::LIST_CLASSES.path, tag = "Classes", security(("token" = [])),
    responses((status = 200, body = ClassList)))]
pub async fn list_classes(State(app): AppState, guest: GuestId, viewer: Viewer) -> Result<Json<ClassList>> {
    let summary = |(class, pupil_count): (HostedClass, u32)| ClassSummary {
        id: class.id.into(),
        url: class.url(&viewer.base_url),
        name: class.name,
        open: class.is_open,
        pupil_count,
    };
    Ok(Json(ClassList { classes: app.store.classes_of(guest).await?.into_iter().map(summary).collect() }))
}

/// Get a class
#[utoipa::path(get, path = endpoints::GET_CLASS.path, tag = "Classes", params(PathId),
    responses((status = 200, body = Class)))]
pub async fn get_class(caller: CallerAtClass) -> Result<Response> {
    caller.respond().await
}

/// Change my class's settings
#[utoipa::path(put, path = endpoints::CHANGE_CLASS.path, tag = "Classes", security(("token" = [])), params(PathId),
    request_body = Option<ClassSettings>, responses((status = 200, body = Class), (status = 403), (status = 422)))]
pub async fn change_class(Teacher(caller): Teacher, Body(body): Body<ClassSettings>) -> Result<Response> {
    if body.open == Some(true) && body.shows_names == Some(true) {
        return Err(Error::bad_request(
            "a class cannot be `open` while it `shows_names`, since anyone could then see them",
        ));
    }
    let lesson = body.lesson.map(|id| id.as_deref().map(lesson_with_id).transpose()).transpose()?;
    let commands = [
        body.name.as_deref().map(required_name).transpose()?.map(ClassCommand::Rename),
        body.open.map(ClassCommand::SetOpen),
        body.shows_names.map(ClassCommand::ShowNames),
        lesson.map(ClassCommand::SetLesson),
    ];
    let commands = Vec::from_iter(commands.into_iter().flatten());
    let (class, _) = caller.app.classes.change(caller.class.id, &commands, &[]).await?;
    CallerAtClass { class, ..caller }.respond().await
}

fn lesson_with_id(id: &str) -> Result<Lesson> {
    let known = || Lesson::ALL.map(Lesson::id).join("`, `");
    Lesson::with_id(id).ok_or_else(|| Error::bad_request(format!("`lesson` is null or one of `{}`", known())))
}

/// Delete my class
///
/// Its tournaments are deleted too, and each of its pupils is forgotten.
#[utoipa::path(delete, path = endpoints::DELETE_CLASS.path, tag = "Classes", security(("token" = [])), params(PathId),
    responses((status = 204), (status = 403)))]
pub async fn delete_class(
    Teacher(caller): Teacher,
    Extension(client): Extension<ClientInfo>,
) -> Result<StatusCode> {
    let id = caller.class.id;
    run_forgetting(caller.app, client, move |app| async move { app.forget_guest().delete_class(id).await })
        .await
}

/// Get my class's table over all its tournaments
#[utoipa::path(get, path = endpoints::GET_CLASS_STANDINGS.path, tag = "Classes", security(("token" = [])), params(PathId),
    responses((status = 200, body = ClassStandings), (status = 403)))]
pub async fn get_class_standings(_: GuestId, caller: CallerAtClass) -> Result<Response> {
    let role = caller.role();
    if role == ClassRole::Visitor {
        return Err(Error::new(ErrorCode::NotAPupil, "only a class's teacher and pupils may see its table"));
    }
    let pupils = caller.all_pupils().await?;
    let CallerAtClass { app, class, pupil, .. } = caller;
    let (tournaments, policy) =
        (app.store.tournaments_in_class(class.id, TOURNAMENTS_LISTED).await?, app.games.policy());
    let render = move || {
        let may_see_name = |number| role == ClassRole::Teacher || class.shows_names || pupil == Some(number);
        let table = ClassStandings {
            shows_names: class.shows_names,
            pupils: standings(&class, &pupils, may_see_name),
            tournaments: tournaments
                .decode()
                .map(|it| it.tournament.summary(it.entrant_count, policy))
                .collect(),
        };
        Json(table).into_response()
    };
    app.offload.run(render).await
}
