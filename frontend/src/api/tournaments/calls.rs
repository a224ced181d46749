//! What the page asks of the server about tournaments.

use tictactoe_shared::{
    Level, Name,
    protocol::{
        ErrorCode, GameList, Status, endpoints,
        requests::{Join, Nothing},
        tournament::{NewComputer, NewTournament, Tournament, TournamentList},
    },
};

use crate::{
    api::{
        failure::Result,
        guest::Identity,
        http::{self, Call},
    },
    json,
};

const TOURNAMENTS_PER_PAGE: u32 = 5;

/// Each is answered with the tournament, or for `RunAgain` with the new one.
pub enum Request {
    Join(Option<Name>),
    Leave,
    Start,
    Finish,
    EnterComputer(Level),
    Remove(u32),
    RunAgain,
}

pub async fn send(id: &str, request: Request) -> Result<Tournament> {
    let plain = |endpoint| Call::about(id, endpoint, &Nothing {});
    let call = match request {
        Request::Join(name) => {
            Call::about(id, endpoints::JOIN_TOURNAMENT, &Join { name: name.as_ref().map(Name::to_string) })
        }
        Request::Leave => plain(endpoints::LEAVE_TOURNAMENT),
        Request::Start => plain(endpoints::START_TOURNAMENT),
        Request::Finish => plain(endpoints::FINISH_TOURNAMENT),
        Request::EnterComputer(level) => {
            Call::about(id, endpoints::ENTER_COMPUTER, &NewComputer { level: Some(level) })
        }
        Request::Remove(number) => Call::about(id, endpoints::REMOVE_ENTRANT, &()).of_entrant(number),
        Request::RunAgain => plain(endpoints::RUN_TOURNAMENT_AGAIN),
    };
    Identity::Main.call(call).await
}

pub async fn create(settings: &NewTournament) -> Result<Tournament> {
    Identity::Main.call(Call::new(endpoints::CREATE_TOURNAMENT, settings)).await
}

pub async fn delete(id: &str) -> Result<()> {
    Identity::Main.call(Call::about(id, endpoints::DELETE_TOURNAMENT, &())).await
}

/// It does not read the answer, so that a game's screen need not carry the code for that.
pub async fn exists(id: &str) -> bool {
    Call::about(id, endpoints::GET_TOURNAMENT, &()).request.send(None).await.is_ok()
}

/// Whether it is known to be finished or deleted. It asks with no token, which would count an entrant as there.
pub async fn is_over(id: &str) -> bool {
    match Call::about(id, endpoints::GET_TOURNAMENT, &()).request.send(None).await {
        Ok(reply) => json::convert(&reply.json["status"]) == Some(Status::Finished),
        Err(failure) => failure.is(ErrorCode::NotFound),
    }
}

pub async fn hosted(cursor: Option<&str>) -> Result<TournamentList> {
    Identity::Main.call(Call::new(endpoints::LIST_TOURNAMENTS, &()).page(cursor, TOURNAMENTS_PER_PAGE)).await
}

pub async fn games(id: &str, only_mine: bool, cursor: Option<&str>, limit: u32) -> Result<GameList> {
    let call = Call::about(id, endpoints::LIST_TOURNAMENT_GAMES, &()).page(cursor, limit);
    Identity::Main.call(if only_mine { call.only("mine") } else { call }).await
}

pub fn qr_code_url(id: &str) -> String {
    http::url(&endpoints::GET_TOURNAMENT_QR_CODE.path_to(id))
}

pub fn standings_csv_url(id: &str) -> String {
    http::url(&endpoints::GET_STANDINGS_CSV.path_to(id))
}

pub fn games_csv_url(id: &str) -> String {
    http::url(&endpoints::GET_GAMES_CSV.path_to(id))
}
