//! The server, as the page reaches it.

mod calls;
pub mod connection;
mod failure;
pub mod guest;
mod http;
mod socket;
pub mod tokens;

pub use calls::{
    command, create_game, create_save, delete_save, my_games, my_saves, profile, qr_code_url, quick_match,
    redeem_transfer, replace_save, requeue, sign_out, transfer_code,
};
pub use failure::{Failure, Refusal, Result};
