use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::{director::Bulletin, error::Result, http::api::caller::Viewer};

/// Answers with the tournament, as this viewer sees it.
pub fn answer(viewer: &Viewer, bulletin: &Bulletin) -> Result<Response> {
    Ok(([(header::CONTENT_TYPE, "application/json")], viewer.see_tournament(bulletin)?).into_response())
}
