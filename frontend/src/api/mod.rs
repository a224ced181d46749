//! How the page reaches the server: requests, sockets, retries, errors and tokens.
//! The requests about saves, quick match and tournaments are in those folders.

mod backoff;
pub mod classes;
mod error;
mod error_messages;
mod games;
mod guests;
pub mod holder;
mod http;
pub mod identity;
mod presence;
pub mod progress_sync;
mod request_runner;
mod server_clock;
pub mod session;
mod socket;
mod subscription;
pub mod tokens;
mod tournament_status;

pub use self::{
    backoff::Backoff,
    error::{ApiError, ApiResult, ErrorResponse},
    games::{command, command_as, create_game, game, played_games, qr_code_url},
    guests::{
        check_earlier_tokens, forget_guest, new_card, other_devices, profile, redeem_transfer, sign_out,
        transfer_code,
    },
    http::{ApiCall, HttpRequest, api_url},
    request_runner::RequestRunner,
    server_clock::ServerClock,
    socket::{JsonSocket, SocketEvent, SocketSender},
    subscription::{LiveSource, subscribe},
    tournament_status::{hosts_a_tournament, is_tournament_over, other_screen_of},
};
