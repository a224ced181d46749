use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::{error::Result, http::api::extract::Viewer, tournament::TournamentSnapshot};

/// Answers with the tournament, as this viewer sees it.
pub fn respond(viewer: &Viewer, snapshot: &TournamentSnapshot) -> Result<Response> {
    Ok(([(header::CONTENT_TYPE, "application/json")], viewer.view_tournament(snapshot)?).into_response())
}
