//! The routes by which players agree on a draw or a takeback.

use axum::Json;
use tictactoe_shared::{
    internal::{Command, endpoints, requests::WhichOffer},
    wire::Game,
};

use super::{body::Body, commands::GuestAtGame, params::PathId};
use crate::error::Result;

/// Offer a draw, or ask for a takeback
///
/// A move ends the offer. Two offers of a draw agree it. The computer accepts a takeback and declines a draw.
#[utoipa::path(post, path = endpoints::MAKE_OFFER.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = WhichOffer, responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn make_offer(caller: GuestAtGame, Body(offer): Body<WhichOffer>) -> Result<Json<Game>> {
    caller.send(Command::Offer(offer.kind)).await
}

/// Accept the other player's offer
#[utoipa::path(post, path = endpoints::ACCEPT_OFFER.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = WhichOffer, responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn accept_offer(caller: GuestAtGame, Body(offer): Body<WhichOffer>) -> Result<Json<Game>> {
    caller.send(Command::AcceptOffer(offer.kind)).await
}

/// Withdraw or decline an offer, or a request for a rematch
///
/// If there is none, nothing changes.
#[utoipa::path(delete, path = endpoints::END_OFFER.path, tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403)))]
pub async fn end_offer(caller: GuestAtGame) -> Result<Json<Game>> {
    caller.send(Command::EndOffer).await
}
