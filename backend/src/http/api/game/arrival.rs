//! Notes when a move arrives, since its request may wait for the database or fail before it gets to the game.

use axum::{
    extract::{Request, State},
    http::{Method, StatusCode},
    middleware::Next,
    response::Response,
};
use tictactoe_shared::protocol::endpoints::PLAY_MOVE;

use crate::{
    error::Result,
    http::{api::extract::body, app::AppState},
    id::Id,
    time::PlayTime,
};

#[derive(Clone, Copy)]
pub struct Arrival(pub PlayTime);

pub async fn note_arrival_of_move(State(app): AppState, request: Request, next: Next) -> Result<Response> {
    let Some(game) = game_of_move(&request) else { return Ok(next.run(request).await) };
    // A move has arrived only with its body, or else a client could think on while it sends that slowly.
    let (head, unread) = request.into_parts();
    let mut request = Request::from_parts(head, body::read(unread, app.timeouts.request_body).await?.into());
    let (arrived, pending) = (app.games.now().play_time(), &app.game_service.pending_moves);
    request.extensions_mut().insert(Arrival(arrived));
    let _unanswered = pending.begin(game, arrived);
    let response = next.run(request).await;
    if response.status() == StatusCode::SERVICE_UNAVAILABLE {
        pending.add_failed(game, arrived);
    }
    Ok(response)
}

fn game_of_move(request: &Request) -> Option<Id> {
    let (before, after) = PLAY_MOVE.path.split_once("{id}").filter(|_| request.method() == Method::POST)?;
    request.uri().path().strip_prefix(before)?.strip_suffix(after)?.parse().ok()
}
