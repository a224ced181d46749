//! What the page asks of the server about tournaments.

use tictactoe_shared::{
    Level, Name,
    protocol::{
        GameList, endpoints,
        requests::{Join, NewName, Nothing},
        tournament::{Entries, NewComputer, NewTournament, Tournament, TournamentList},
    },
};

use crate::api::{self, ApiCall, ApiResult, identity::ActingGuest};

const TOURNAMENTS_PER_PAGE: u32 = 5;

/// Each is answered with the tournament, or for `RunAgain` with the new one.
#[derive(Clone)]
pub enum TournamentRequest {
    Join(Option<Name>),
    Leave,
    Start,
    Finish,
    EnterComputer(Level),
    SetEntries {
        open: bool,
    },
    ProlongWait,
    EndWait,
    /// With no name, the server generates one.
    Rename(u32, Option<Name>),
    Remove(u32),
    RunAgain,
}

pub async fn send(id: &str, request: TournamentRequest) -> ApiResult<Tournament> {
    let plain = |endpoint| ApiCall::about(id, endpoint, &Nothing {});
    let call = match request {
        TournamentRequest::Join(name) => {
            ApiCall::about(id, endpoints::JOIN_TOURNAMENT, &Join { name: name.as_ref().map(Name::to_string) })
        }
        TournamentRequest::Leave => plain(endpoints::LEAVE_TOURNAMENT),
        TournamentRequest::Start => plain(endpoints::START_TOURNAMENT),
        TournamentRequest::Finish => plain(endpoints::FINISH_TOURNAMENT),
        TournamentRequest::EnterComputer(level) => {
            ApiCall::about(id, endpoints::ENTER_COMPUTER, &NewComputer { level: Some(level) })
        }
        TournamentRequest::SetEntries { open } => {
            ApiCall::about(id, endpoints::SET_ENTRIES, &Entries { open })
        }
        TournamentRequest::ProlongWait => plain(endpoints::PROLONG_WAIT),
        TournamentRequest::EndWait => ApiCall::about(id, endpoints::END_WAIT, &()),
        TournamentRequest::Rename(number, name) => {
            let name = NewName { name: name.as_ref().map(Name::to_string) };
            ApiCall::about(id, endpoints::RENAME_ENTRANT, &name).numbered(number)
        }
        TournamentRequest::Remove(number) => {
            ApiCall::about(id, endpoints::REMOVE_ENTRANT, &()).numbered(number)
        }
        TournamentRequest::RunAgain => plain(endpoints::RUN_TOURNAMENT_AGAIN),
    };
    ActingGuest::Main.call(call).await
}

pub async fn create(settings: &NewTournament) -> ApiResult<Tournament> {
    ActingGuest::Main.call(ApiCall::new(endpoints::CREATE_TOURNAMENT, settings)).await
}

/// An arena with the usual settings, which pupils enter as they arrive. Gives its id.
pub async fn start_for_class(class: String) -> ApiResult<String> {
    let created = create(&NewTournament { class: Some(class), ..NewTournament::default() }).await?;
    Ok(send(&created.id, TournamentRequest::Start).await?.id)
}

pub async fn delete(id: &str) -> ApiResult<()> {
    ActingGuest::Main.call(ApiCall::about(id, endpoints::DELETE_TOURNAMENT, &())).await
}

pub async fn hosted(cursor: Option<&str>) -> ApiResult<TournamentList> {
    ActingGuest::Main
        .call(ApiCall::new(endpoints::LIST_TOURNAMENTS, &()).page(cursor, TOURNAMENTS_PER_PAGE))
        .await
}

pub async fn games(id: &str, entrant: u32, cursor: Option<&str>, limit: u32) -> ApiResult<GameList> {
    let call =
        ApiCall::about(id, endpoints::LIST_TOURNAMENT_GAMES, &()).page(cursor, limit).played_by(entrant);
    call.read(&ActingGuest::Main.read_as(&call.request).await?)
}

pub fn qr_code_url(id: &str) -> String {
    api::api_url(&endpoints::GET_TOURNAMENT_QR_CODE.path_to(id))
}

pub fn report_url(id: &str) -> String {
    api::api_url(&endpoints::GET_REPORT.path_to(id))
}
