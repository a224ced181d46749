//! The routes by which players agree on a draw or a takeback.

use axum::Json;
use serde::Deserialize;
use tictactoe_shared::protocol::{
    Command, Game, Proposal, endpoints,
    requests::{NewOffer, WhichOffer},
};
use utoipa::IntoParams;

use super::commands::GuestAtGame;
use crate::{
    error::Result,
    http::api::extract::{Body, Params, PathId},
};

/// Offer a draw, or ask for a takeback
///
/// A move ends the offer. Two offers of a draw agree it. The computer accepts a takeback and declines a draw.
#[utoipa::path(post, path = endpoints::MAKE_OFFER.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = NewOffer, responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn make_offer(
    caller: GuestAtGame,
    Body(NewOffer { kind, takebacks }): Body<NewOffer>,
) -> Result<Json<Game>> {
    caller.send(Command::Offer { kind, takebacks }).await
}

/// Accept the other player's offer
#[utoipa::path(post, path = endpoints::ACCEPT_OFFER.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = WhichOffer, responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn accept_offer(caller: GuestAtGame, Body(offer): Body<WhichOffer>) -> Result<Json<Game>> {
    caller.send(Command::AcceptOffer(offer.kind)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichProposal {
    /// What the caller has seen. If something else is open, nothing changes.
    #[param(inline)]
    kind: Option<Proposal>,
}

/// Withdraw or decline an offer, or a request for a rematch
///
/// If there is none, nothing changes.
#[utoipa::path(delete, path = endpoints::END_OFFER.path, tag = "Playing", security(("token" = [])),
    params(PathId, WhichProposal), responses((status = 200, body = Game), (status = 403)))]
pub async fn end_offer(caller: GuestAtGame, Params(which): Params<WhichProposal>) -> Result<Json<Game>> {
    caller.send(Command::EndOffer(which.kind)).await
}
