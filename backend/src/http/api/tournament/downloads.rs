//! A tournament's standings and games, as files for a spreadsheet.

use std::sync::Arc;

use axum::{body::Body, extract::State, http::HeaderMap, response::Response};
use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::{
    Player,
    protocol::{Game, endpoints, tournament::Entrant},
};

use super::{
    csv::{BYTE_ORDER_MARK, escape_for_spreadsheet, to_csv},
    workbook::Report,
};
use crate::{
    error::{Error, Result},
    http::{
        api::{
            download::{XLSX, download},
            extract::{PathId, Viewer},
            spreadsheet::SheetWriter,
        },
        app::{App, AppState},
        language::negotiate,
    },
    id::Id,
    store::ListRange,
};

const STANDINGS_HEADINGS: [&str; 9] =
    ["Rank", "Name", "Points", "Games", "Wins", "Draws", "Losses", "Mistakes", "Number"];
const GAMES_HEADINGS: [&str; 8] =
    ["X", "O", "Points for X", "Points for O", "Reason", "Moves", "Last change", "Link"];
/// Other lists get their turn between two batches.
const GAMES_AT_ONCE: u32 = 50;
/// This bounds a report's time and memory, and is all that a round robin may have.
const MAX_GAMES_IN_REPORT: u32 = 10_000;
const CSV: &str = "text/csv; charset=utf-8";

/// Download a tournament's report
///
/// It has the standings, the mistakes and each entrant's games, in the language of `Accept-Language`.
#[utoipa::path(get, path = endpoints::GET_REPORT.path, tag = "Tournaments", params(PathId),
    responses((status = 200, description = "The file", content_type = XLSX)))]
pub async fn get_report(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
    headers: HeaderMap,
) -> Result<Response> {
    let _permit = app.limits.begin_long_list().await?;
    let snapshot = app.tournaments.up_to_date(id).await?.latest()?;
    let results = match snapshot.header.games_played {
        ..=MAX_GAMES_IN_REPORT => Some(app.store.results_in_tournament(id).await?),
        _ => None,
    };
    let writer = SheetWriter { language: negotiate(&headers), base_url: viewer.base_url };
    let report = Report { snapshot, results, writer };
    let file = app.offload.run(move || report.to_xlsx()).await?.map_err(Error::internal)?;
    Ok(download(&format!("report-{id}.xlsx"), XLSX, file.into()))
}

/// Download a tournament's standings
#[utoipa::path(get, path = endpoints::GET_STANDINGS_CSV.path, tag = "Tournaments", params(PathId),
    responses((status = 200, description = "The file", content_type = "text/csv", body = String)))]
pub async fn get_standings_csv(State(app): AppState, PathId(id): PathId) -> Result<Response> {
    let snapshot = app.tournaments.up_to_date(id).await?.latest()?;
    let rows = app.offload.run(move || to_csv(snapshot.standings.iter().map(standings_row))).await??;
    Ok(download(&format!("standings-{id}.csv"), CSV, [heading(&STANDINGS_HEADINGS)?, rows].concat().into()))
}

/// Download a tournament's games
///
/// The newest come first.
#[utoipa::path(get, path = endpoints::GET_GAMES_CSV.path, tag = "Tournaments", params(PathId),
    responses((status = 200, description = "The file", content_type = "text/csv", body = String)))]
pub async fn get_games_csv(State(app): AppState, viewer: Viewer, PathId(id): PathId) -> Result<Response> {
    app.tournaments.up_to_date(id).await?;
    let batches =
        stream::try_unfold(Some(i64::MAX), move |before| next_games(app.clone(), viewer.clone(), id, before));
    let file = stream::iter([heading(&GAMES_HEADINGS)]).chain(batches);
    Ok(download(&format!("games-{id}.csv"), CSV, Body::from_stream(file.map_err(|error| error.problem))))
}

/// The rows of one batch, and the `before` of the next, if there is one.
async fn next_games(
    app: Arc<App>,
    viewer: Viewer,
    id: Id,
    before: Option<i64>,
) -> Result<Option<(Vec<u8>, Option<i64>)>> {
    let Some(before) = before else { return Ok(None) };
    let batch = app.store.games_in_tournament(id, ListRange { before, limit: GAMES_AT_ONCE }).await?;
    let next = batch.next;
    let rows = app
        .offload
        .run(move || to_csv(batch.decode().map(|game| game_row(viewer.view_game(&game)))))
        .await??;
    Ok(Some((rows, next)))
}

fn heading(headings: &[&str]) -> Result<Vec<u8>> {
    let row = to_csv([headings.iter().map(|&heading| heading.to_owned()).collect()])?;
    Ok([BYTE_ORDER_MARK.as_bytes(), &row].concat())
}

fn standings_row(entrant: &Entrant) -> Vec<String> {
    let &Entrant { rank, points, wins, draws, losses, mistakes, number, .. } = entrant;
    let mut row = vec![rank.to_string(), escape_for_spreadsheet(entrant.name.as_str())];
    row.extend([points, wins + draws + losses, wins, draws, losses].map(|count| count.to_string()));
    row.extend([mistakes.map(|count| count.to_string()).unwrap_or_default(), number.to_string()]);
    row
}

fn game_row(game: Game) -> Vec<String> {
    let mut row =
        Vec::from_iter(game.players.iter().flatten().map(|seat| escape_for_spreadsheet(seat.name.as_str())));
    let counts = game.score != Default::default();
    let points = |player: Player| 2 * game.score.wins[player.index()] + game.score.draws;
    row.extend(Player::BOTH.map(|player| if counts { points(player).to_string() } else { String::new() }));
    let reason = serde_json::json!(game.result.map(|result| result.reason));
    // With only spaces or commas between them, a spreadsheet could take the moves for a number or a date.
    let moves = Vec::from_iter(game.moves.iter().map(ToString::to_string)).join(" > ");
    row.extend([reason.as_str().unwrap_or("playing").to_owned(), moves, game.updated_at, game.url]);
    row
}
