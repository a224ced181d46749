//! Guests: their tokens, cards and progress, transfer to another device, signing out, and being forgotten.

mod forget;
mod progress;
mod revocations;
mod secrets;
mod sign_outs;
mod sql;
mod tokens;

pub use self::{
    forget::ForgetGuest,
    progress::merge_progress,
    revocations::Revocations,
    secrets::CardCode,
    sign_outs::{SignOutCount, SignOutListener, SignOuts},
    sql::lock_key,
    tokens::{Tokens, TransferAttempt},
};
