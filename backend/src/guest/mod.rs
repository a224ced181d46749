//! Guests: their tokens, transfer to another device, signing out, and being forgotten.

mod forget;
mod secrets;
mod sign_outs;
mod sql;
mod tokens;

pub use self::{
    forget::ForgetGuest,
    sign_outs::{SignOutCount, SignOutListener, SignOuts},
    tokens::{Tokens, TransferAttempt},
};
