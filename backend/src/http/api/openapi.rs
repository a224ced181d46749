//! The OpenAPI description. Handlers state what is their own, and what they share is added here.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    http::{StatusCode, header},
    routing::get,
};
use tictactoe_shared::internal::endpoints;
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, OpenApi, Ref, RefOr, Response, Server,
        path::Operation,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::http::{
    app::App,
    problem::{self, ProblemDetails},
};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Tic-tac-toe",
        description = "Start with `POST /guests`, and send its token as `Authorization: Bearer TOKEN`. \
            Squares are numbered from 1, row by row. Expect new fields and codes over time.",
    ),
    tags((name = "Guests"), (name = "Games"), (name = "Playing"), (name = "Tournaments"), (name = "Saves"), (name = "Analysis")),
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
    let json = Bytes::from(description.to_json().unwrap_or_default());
    Router::new().route("/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], json)))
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
