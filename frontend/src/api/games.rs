//! The requests about online games.

use tictactoe_shared::{
    Name,
    protocol::{
        Command, Game, GameList, endpoints,
        requests::{Join, Move, NewClock, NewGame, NewName, NewOffer, NewReaction, Nothing, WhichOffer},
    },
};

use super::{
    error::ApiResult,
    http::{self, ApiCall},
    identity::{ActingGuest, call_as},
};

const GAMES_PER_PAGE: u32 = 20;

pub async fn create_game(game: &NewGame) -> ApiResult<Game> {
    ActingGuest::Main.call(ApiCall::new(endpoints::CREATE_GAME, game)).await
}

pub async fn played_games(cursor: Option<&str>) -> ApiResult<GameList> {
    ActingGuest::Main
        .call(ApiCall::new(endpoints::LIST_GAMES, &()).page(cursor, GAMES_PER_PAGE).only("played"))
        .await
}

/// The game as this guest sees it.
pub async fn game(token: &str, id: &str) -> ApiResult<Game> {
    call_as(token, ApiCall::about(id, endpoints::GET_GAME, &())).await
}

pub async fn command(id: &str, command: Command) -> ApiResult<Game> {
    ActingGuest::in_game(id).call(call_for(id, command)).await
}

/// Sends it as this guest, whoever this tab plays as.
pub async fn command_as(token: &str, id: &str, command: Command) -> ApiResult<Game> {
    call_as(token, call_for(id, command)).await
}

fn call_for(id: &str, command: Command) -> ApiCall<Game> {
    match command {
        Command::Join { name } => {
            ApiCall::about(id, endpoints::JOIN_GAME, &Join { name: name.as_ref().map(Name::to_string) })
        }
        Command::Cancel => ApiCall::about(id, endpoints::CANCEL_GAME, &Nothing {}),
        Command::SetClock(clock) => {
            ApiCall::about(id, endpoints::SET_CLOCK, &NewClock { clock: clock.into() })
        }
        Command::SetName(name) => {
            ApiCall::about(id, endpoints::SET_NAME, &NewName { name: name.as_ref().map(Name::to_string) })
        }
        Command::Move { square, ply, takebacks } => {
            ApiCall::about(id, endpoints::PLAY_MOVE, &Move { square, ply, takebacks })
        }
        Command::Resign => ApiCall::about(id, endpoints::RESIGN_GAME, &Nothing {}),
        Command::Claim => ApiCall::about(id, endpoints::CLAIM_WIN, &Nothing {}),
        Command::Rematch => ApiCall::about(id, endpoints::ASK_REMATCH, &Nothing {}),
        Command::Offer { kind, takebacks } => {
            ApiCall::about(id, endpoints::MAKE_OFFER, &NewOffer { kind, takebacks })
        }
        Command::AcceptOffer(kind) => ApiCall::about(id, endpoints::ACCEPT_OFFER, &WhichOffer { kind }),
        Command::EndOffer(kind) => ApiCall::about(id, endpoints::END_OFFER, &()).of_kind(kind).keepalive(),
        Command::React(kind) => ApiCall::about(id, endpoints::REACT, &NewReaction { kind }),
    }
}

pub fn qr_code_url(id: &str) -> String {
    http::api_url(&endpoints::GET_INVITE_QR_CODE.path_to(id))
}
