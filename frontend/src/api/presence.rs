//! Whether the player is there, which the page tells the server with each request and on each socket.

use leptos::prelude::document;

use crate::platform::storage::SELF_PLAYED_GAMES;

/// `id` is that of a game or a tournament, if there is one.
///
/// A phone may freeze a hidden tab at any moment. Someone who plays both sides is always in one of two tabs.
pub fn is_present(id: &str) -> bool {
    !document().hidden() || SELF_PLAYED_GAMES.lines().iter().any(|game| game == id)
}
