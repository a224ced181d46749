//! What the page asks of the server, a function for each thing.

use leptos::task::spawn_local;
use tictactoe_shared::{
    Name, Rules, Save,
    protocol::{
        Command, Game, GameList, SaveList, StoredSave, endpoints,
        requests::{
            Devices, Join, Move, NewClock, NewGame, NewGuest, NewName, NewOffer, NewTransfer, Nothing,
            Profile, QuickMatch, SignOut, WhichOffer,
        },
    },
};

use super::{
    failure::Result,
    guest::{self, Identity, call_as},
    http::{self, Call},
};

/// How often a host who waits for a quick match should [`requeue`].
pub const REQUEUE_EVERY_MS: u32 = 5_000;

const GAMES_PER_PAGE: u32 = 20;
const SAVES_PER_PAGE: u32 = 50;

pub async fn create_game(game: &NewGame) -> Result<Game> {
    Identity::Main.call(Call::new(endpoints::CREATE_GAME, game)).await
}

/// It sends no name, since what a player types is not for strangers.
pub async fn quick_match(rules: Rules) -> Result<Game> {
    let wish = QuickMatch { name: None, rules: Some(rules.into()) };
    Identity::Main.call(Call::new(endpoints::QUICK_MATCH, &wish)).await
}

/// Has nobody paired with this guest until they are back. Nothing waits for the answer, as the page may be closing.
pub fn leave_quick_match() {
    let Some(token) = Identity::Main.token() else { return };
    let call = Call::new(endpoints::LEAVE_QUICK_MATCH, &()).outliving_page();
    spawn_local(async move { drop(call_as(&token, call).await) });
}

/// Answers with another waiting host's game, joined, or else with this one.
pub async fn requeue(id: &str) -> Result<Game> {
    Identity::in_game(id).call(Call::about(id, endpoints::REQUEUE_GAME, &Nothing {})).await
}

pub async fn played_games(cursor: Option<&str>) -> Result<GameList> {
    Identity::Main
        .call(Call::new(endpoints::LIST_GAMES, &()).page(cursor, GAMES_PER_PAGE).only("played"))
        .await
}

/// The game as this guest sees it.
pub async fn game(token: &str, id: &str) -> Result<Game> {
    call_as(token, Call::about(id, endpoints::GET_GAME, &())).await
}

pub async fn command(id: &str, command: Command) -> Result<Game> {
    let call = match command {
        Command::Join { name } => {
            Call::about(id, endpoints::JOIN_GAME, &Join { name: name.as_ref().map(Name::to_string) })
        }
        Command::Cancel => Call::about(id, endpoints::CANCEL_GAME, &Nothing {}),
        Command::SetClock(clock) => Call::about(id, endpoints::SET_CLOCK, &NewClock { clock: clock.into() }),
        Command::SetName(name) => {
            Call::about(id, endpoints::SET_NAME, &NewName { name: name.as_ref().map(Name::to_string) })
        }
        Command::Move { square, ply, takebacks } => {
            Call::about(id, endpoints::PLAY_MOVE, &Move { square, ply, takebacks })
        }
        Command::Resign => Call::about(id, endpoints::RESIGN_GAME, &Nothing {}),
        Command::Claim => Call::about(id, endpoints::CLAIM_WIN, &Nothing {}),
        Command::Rematch => Call::about(id, endpoints::ASK_REMATCH, &Nothing {}),
        Command::Offer { kind, takebacks } => {
            Call::about(id, endpoints::MAKE_OFFER, &NewOffer { kind, takebacks })
        }
        Command::AcceptOffer(kind) => Call::about(id, endpoints::ACCEPT_OFFER, &WhichOffer { kind }),
        Command::EndOffer(kind) => Call::about(id, endpoints::END_OFFER, &()).of_kind(kind).outliving_page(),
    };
    Identity::in_game(id).call(call).await
}

pub fn qr_code_url(id: &str) -> String {
    http::url(&endpoints::GET_INVITE_QR_CODE.path_to(id))
}

/// Sending it again gives the save as it is stored, and changes nothing.
pub async fn create_save(owner: &str, id: &str, save: &Save) -> Result<StoredSave> {
    call_as(owner, Call::new(endpoints::CREATE_SAVE, save).with_id(id)).await
}

pub async fn replace_save(owner: &str, id: &str, save: &Save) -> Result<StoredSave> {
    call_as(owner, Call::about(id, endpoints::REPLACE_SAVE, save)).await
}

pub async fn delete_save(owner: &str, id: &str) -> Result<()> {
    call_as(owner, Call::about(id, endpoints::DELETE_SAVE, &())).await
}

pub async fn my_saves(cursor: Option<&str>) -> Result<SaveList> {
    Identity::Main.call(Call::new(endpoints::LIST_SAVES, &()).page(cursor, SAVES_PER_PAGE)).await
}

/// A code with which another device becomes this guest, under this name.
pub async fn transfer_code(name: Option<Name>) -> Result<String> {
    let transfer = NewTransfer { name: name.as_ref().map(Name::to_string) };
    Ok(Identity::Main.call(Call::new(endpoints::CREATE_TRANSFER, &transfer)).await?.code)
}

/// Gives a token of the code's guest, and gives it again to a repeat with the same `attempt`.
pub async fn redeem_transfer(code: String, attempt: String) -> Result<String> {
    guest::new_token(&NewGuest { transfer: Some(code), attempt: Some(attempt) }).await
}

pub async fn profile(token: &str) -> Result<Profile> {
    call_as(token, Call::new(endpoints::GET_PROFILE, &())).await
}

pub async fn sign_out(token: &str, devices: Devices) -> Result<()> {
    call_as(token, Call::new(endpoints::SIGN_OUT, &SignOut { devices })).await
}

pub async fn forget_guest(token: &str) -> Result<()> {
    call_as(token, Call::new(endpoints::FORGET_GUEST, &())).await
}
