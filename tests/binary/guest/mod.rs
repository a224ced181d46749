//! Guests and their tokens.

mod cards;
mod forget;
mod forget_in_saves;
mod open_games;
mod progress;
mod session;
mod sign_out;
mod transfer;
