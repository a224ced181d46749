//! The coach's view of any position.

use std::borrow::Cow;

use axum::{Json, extract::State};
use serde::Deserialize;
use serde_json::Value;
use tictactoe_shared::{
    Analysis, Position, Rules, Save, Square, Start,
    protocol::{ErrorCode, Unchecked, endpoints},
};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Ref, RefOr, Schema, schema::AnyOfBuilder},
};

use super::extract::{Body, body};
use crate::{
    error::{Error, Result},
    http::app::AppState,
};

/// A save if it has a `board`, and otherwise [`Moves`].
#[derive(Deserialize)]
pub struct AnalysisRequest(Value);

/// A position, as the moves that lead to it from an empty board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"moves": [5, 3, 1]})))]
struct Moves {
    /// The classic game unless given.
    #[schema(value_type = Option<Rules>)]
    rules: Option<Unchecked<Rules>>,
    #[schema(value_type = Option<Vec<Square>>)]
    moves: Option<Vec<i64>>,
}

impl ToSchema for AnalysisRequest {
    fn name() -> Cow<'static, str> {
        "Question".into()
    }
}

impl PartialSchema for AnalysisRequest {
    fn schema() -> RefOr<Schema> {
        Schema::AnyOf(AnyOfBuilder::new().item(Moves::schema()).item(Ref::from_schema_name("Save")).build())
            .into()
    }
}

impl AnalysisRequest {
    fn position(self) -> Result<Position> {
        if self.0.get("board").is_some() {
            return Ok(Save::from_json(&self.0)?.position);
        }
        let Moves { rules, moves } = body::from_json(self.0)?;
        let rules = body::rules(rules.as_ref())?;
        // Values are for whoever is to move, so who started makes no difference.
        let mut position = Position::new(rules, Start::X_FIRST);
        for (count, number) in (1..).zip(moves.unwrap_or_default()) {
            rules.square(number).and_then(|square| position.play(square)).map_err(|cause| {
                Error::new(
                    ErrorCode::InvalidSave,
                    format!("move {count} of `moves` cannot be played: {cause}"),
                )
            })?;
        }
        Ok(position)
    }
}

/// Get the value of every legal square
///
/// Exact on any grid with at most 16 free squares. Elsewhere it proves what it can within a second,
/// and estimates the rest.
#[utoipa::path(post, path = endpoints::ANALYSE_POSITION.path, tag = "Analysis", request_body = Option<AnalysisRequest>,
    responses((status = 200, body = Analysis), (status = 422)))]
pub async fn analyse_position(
    State(app): AppState,
    Body(question): Body<AnalysisRequest>,
) -> Result<Json<Analysis>> {
    Ok(Json(app.search_pool.analyse(&question.position()?).await?))
}
