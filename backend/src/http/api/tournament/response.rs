use axum::response::Response;

use crate::{
    error::Result,
    http::api::{extract::Viewer, json_text::json_text},
    tournament::TournamentSnapshot,
};

/// Answers with the tournament, as this viewer sees it.
pub fn respond(viewer: &Viewer, snapshot: &TournamentSnapshot) -> Result<Response> {
    Ok(json_text(viewer.view_tournament(snapshot)?))
}
