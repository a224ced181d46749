//! Notes when a move arrives, since its request may wait for the database or fail before it gets to the game.

use axum::{
    extract::{Request, State},
    http::{Method, StatusCode},
    middleware::Next,
    response::Response,
};
use tictactoe_shared::protocol::endpoints::PLAY_MOVE;

use crate::{http::app::AppState, id::Id, time::PlayTime};

#[derive(Clone, Copy)]
pub struct Arrival(pub PlayTime);

pub async fn note_arrival_of_move(State(app): AppState, mut request: Request, next: Next) -> Response {
    let Some(game) = game_of_move(&request) else { return next.run(request).await };
    let arrived = app.games.now().play_time();
    request.extensions_mut().insert(Arrival(arrived));
    let response = next.run(request).await;
    if response.status() == StatusCode::SERVICE_UNAVAILABLE {
        app.game_service.failed_moves.add(game, arrived);
    }
    response
}

fn game_of_move(request: &Request) -> Option<Id> {
    let (before, after) = PLAY_MOVE.path.split_once("{id}").filter(|_| request.method() == Method::POST)?;
    request.uri().path().strip_prefix(before)?.strip_suffix(after)?.parse().ok()
}
