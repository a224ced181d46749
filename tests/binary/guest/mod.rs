//! Guests and their tokens.

mod forget;
mod open_games;
mod sign_out;
mod transfer;
