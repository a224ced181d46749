//! Whoever is signed in by card on a shared device. Each has a namespace of their own in storage.

use tictactoe_shared::protocol::{Route, class::Membership};

use crate::i18n::t;
use crate::platform::{
    self, json,
    storage::{self, HOLDER_NAME, LEFT_AT, MEMBERSHIP, NAME, namespace},
};

/// The fragments that tell the next screen why the last holder is gone.
pub const CARD_ENDED: &str = "ended";
pub const FORGOTTEN: &str = "forgotten";

pub fn is_pupil() -> bool {
    MEMBERSHIP.get().is_some()
}

pub fn membership() -> Option<Membership> {
    json::read(&MEMBERSHIP.get()?)
}

/// Asks for the next card. What the server still lacks stays in the namespace, to be delivered from any other.
pub fn leave(reason: &str) {
    mark_as_left();
    namespace::select("");
    let separator = if reason.is_empty() { "" } else { "#" };
    restart_at(&[&Route::NextCard.to_path(), separator, reason].concat());
}

pub fn restart_at(path: &str) {
    platform::restart_at(path, &t!(waiting_for_server).to_string());
}

pub fn mark_as_left() {
    HOLDER_NAME.remove();
    NAME.remove();
    LEFT_AT.set(&platform::now());
    storage::erase_tab();
}
