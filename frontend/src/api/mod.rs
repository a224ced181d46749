//! The server, as the page reaches it.

mod backoff;
pub mod bot;
mod calls;
pub mod connection;
mod failure;
mod following;
pub mod guest;
mod http;
mod open_games;
mod socket;
pub mod tokens;
pub mod tournaments;

pub use backoff::Backoff;
pub use calls::{
    REQUEUE_EVERY_MS, command, create_game, create_save, delete_save, forget_guest, game, leave_quick_match,
    my_saves, played_games, profile, qr_code_url, quick_match, redeem_transfer, replace_save, requeue,
    sign_out, transfer_code,
};
pub use failure::{Failure, Refusal, Result};
pub use open_games::follow_open_games;
