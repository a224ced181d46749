//! The OpenAPI description. Handlers state what is their own, and what they share is added here.

use std::sync::Arc;

use axum::{Router, body::Bytes, http::StatusCode, routing::get};
use tictactoe_shared::protocol::endpoints;
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, Object, OpenApi, Ref, RefOr, Response, Schema, Server,
        path::Operation,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::json_text::json_text;
use crate::http::{app::App, problem, problem::ProblemDetails};

/// The words in answers that a later release may add to.
const OPEN_ENUMS: [&str; 3] = ["ErrorCode", "Reason", "EntrantState"];

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Tic-tac-toe",
        description = "Start with `POST /guests`, and send its token as `Authorization: Bearer TOKEN`. \
            Squares are numbered from 1, row by row. Expect new fields and codes over time.",
    ),
    tags((name = "Guests"), (name = "Games"), (name = "Playing"), (name = "Tournaments"), (name = "Classes"), (name = "Saves"), (name = "Analysis")),
    components(schemas(ProblemDetails)),
)]
struct Outline;

pub fn outline() -> OpenApi {
    let mut outline = Outline::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    outline.components.get_or_insert_default().add_security_scheme("token", bearer);
    outline
}

pub fn router(mut description: OpenApi, sub_path: &str) -> Router<Arc<App>> {
    description.servers = Some(vec![Server::new(format!("{sub_path}{}", endpoints::ROOT))]);
    for (path, item) in &mut description.paths.paths {
        for operation in
            [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten()
        {
            describe_responses(path, operation);
        }
    }
    for name in OPEN_ENUMS {
        if let Some(RefOr::T(Schema::Object(schema))) =
            description.components.as_mut().and_then(|components| components.schemas.get_mut(name))
        {
            leave_open(schema);
        }
    }
    let json = Bytes::from(description.to_json().unwrap_or_default());
    Router::new().route("/openapi.json", get(async || json_text(json)))
}

/// A generated client raises an error at any word that an `enum` lacks, so these are only examples.
fn leave_open(schema: &mut Object) {
    // `unknown` is what our own clients make of a new word, and is never sent.
    let words =
        Vec::from_iter(schema.enum_values.take().into_iter().flatten().filter(|word| word != "unknown"));
    let listed = Vec::from_iter(words.iter().filter_map(|word| word.as_str())).join("`, `");
    schema.description.get_or_insert_default().push_str(&format!(" So far one of `{listed}`. Expect more."));
    schema.examples = words;
}

fn describe_responses(path: &str, operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    let not_found = path.contains("{id}").then_some("404");
    for status in ["400", "401", "413", "429", "500", "503"].into_iter().chain(not_found) {
        responses.entry(status.to_owned()).or_insert_with(|| Response::default().into());
    }
    for (status, response) in responses {
        let (Ok(status), RefOr::T(response)) = (status.parse::<StatusCode>(), response) else { continue };
        if response.description.is_empty() {
            response.description = status.canonical_reason().unwrap_or_default().to_owned();
        }
        if status.is_client_error() || status.is_server_error() {
            let problem = Content::new(Some(Ref::from_schema_name("ProblemDetails")));
            response.content.insert(problem::CONTENT_TYPE.to_owned(), problem.into());
        }
    }
}
