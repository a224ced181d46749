//! Creating tournaments, and listing one's own.

use std::ops::RangeInclusive;

use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::Response,
};
use tictactoe_shared::protocol::{
    ErrorCode, endpoints,
    tournament::{
        DEFAULT_CLOCK, DEFAULT_GAMES, DEFAULT_MINUTES, Format, GAMES, MINUTES, Names, NewTournament,
        Tournament, TournamentList,
    },
};

use super::response::respond;
use crate::{
    class::no_such_class,
    error::{Error, Result},
    http::{
        api::{
            extract::{Body, Paging, Params, Viewer, body, time_control},
            lists,
        },
        app::AppState,
        client::ClientInfo,
        daily_allowance::Kilobytes,
        language::negotiate,
        rate_limits::Rate,
    },
    id::GuestId,
    language::Language,
    tournament::{ListedTournament, Schedule, Settings},
};

/// Create a tournament
///
/// The caller is its host, and plays only if they join. Generated names are in the language of `Accept-Language`.
#[utoipa::path(post, path = endpoints::CREATE_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])),
    request_body = Option<NewTournament>, responses((status = 201, body = Tournament), (status = 403), (status = 404), (status = 422)))]
pub async fn create_tournament(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    host: GuestId,
    viewer: Viewer,
    headers: HeaderMap,
    Body(body): Body<NewTournament>,
) -> Result<(StatusCode, Response)> {
    let mut settings = settings(&body, negotiate(&headers))?;
    if let Some(class) = &body.class {
        let class = app.classes.read_to_change(class.parse().map_err(|_| no_such_class())?).await?;
        class.require_teacher(host)?;
        (settings.class, settings.names, settings.language) =
            (Some(class.id), Names::Generated, class.language);
    }
    app.charge_new(Rate::Tournaments, Kilobytes::of_records(1), client)?;
    Ok((StatusCode::CREATED, respond(&viewer, &app.tournaments.create(host, settings).await?)?))
}

fn settings(body: &NewTournament, language: Language) -> Result<Settings> {
    let minutes = within("minutes", body.minutes, MINUTES)?.unwrap_or(DEFAULT_MINUTES);
    let games = within("games", body.games, GAMES)?.unwrap_or(DEFAULT_GAMES);
    let rules = body::rules(body.rules.as_ref())?;
    Ok(Settings {
        name: body::name(body.name.as_deref())?,
        schedule: match body.format.unwrap_or_default() {
            Format::Arena => Schedule::Arena { minutes },
            Format::RoundRobin => Schedule::RoundRobin { games },
        },
        rules,
        fair_start: body::fair_start(body.fair_start, rules)?,
        clock: body.clock.as_ref().map_or(Ok(DEFAULT_CLOCK), time_control::read)?,
        names: body.names.unwrap_or_default(),
        language,
        class: None,
    })
}

fn within(field: &str, given: Option<i64>, range: RangeInclusive<u32>) -> Result<Option<u32>> {
    let check = |given: i64| {
        given.try_into().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let detail = format!("`{field}` is from {} to {}, not {given}", range.start(), range.end());
            Error::new(ErrorCode::InvalidTournament, detail)
        })
    };
    given.map(check).transpose()
}

/// List the tournaments that I host
#[utoipa::path(get, path = endpoints::LIST_TOURNAMENTS.path, tag = "Tournaments", security(("token" = [])), params(Paging),
    responses((status = 200, body = TournamentList)))]
pub async fn list_tournaments(
    State(app): AppState,
    host: GuestId,
    Params(paging): Params<Paging>,
) -> Result<Response> {
    let policy = app.games.policy();
    let present = move |tournaments: Vec<ListedTournament>, next| TournamentList {
        tournaments: tournaments
            .iter()
            .map(|listed| listed.tournament.summary(listed.entrant_count, policy))
            .collect(),
        next,
    };
    lists::respond(&app, paging.range()?, |range| app.store.tournaments_hosted_by(host, range), present).await
}
