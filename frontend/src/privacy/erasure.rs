//! Erases what this browser holds, in every tab.

use std::cell::RefCell;

use gloo_events::EventListener;
use leptos::prelude::window;
use tictactoe_shared::protocol::ID_LENGTH;

use crate::{
    api::{holder, tokens},
    platform::{
        self,
        storage::{self, ERASURE, KNOWN_SAVES, SIGN_OUTS, namespace},
    },
};

thread_local! {
    /// The latest erasure that this tab has had.
    static KNOWN_ERASURE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Only what belongs to another guest stays: one to switch back to, or one whose sign-out is still to be sent.
pub fn erase_browser() {
    storage::erase_unless_mentioning(&[tokens::earlier(), SIGN_OUTS.lines()].concat());
    // Those guests' saves may have the name too, and the server has them without it.
    KNOWN_SAVES.keys().iter().for_each(|key| key.remove());
    storage::erase_tab();
    ERASURE.set(&platform::random_code(ID_LENGTH, platform::rng()));
    KNOWN_ERASURE.set(ERASURE.get());
}

/// After an erasure or a change of card, another tab would go on showing what it has in memory, and store it again.
pub fn restart_when_outdated() {
    KNOWN_ERASURE.set(ERASURE.get());
    // A page that comes back from the browser's history has had no `storage` event.
    for event in ["storage", "pageshow"] {
        let restart_if_outdated = |_: &_| {
            let is_erased = ERASURE
                .get()
                .is_some_and(|latest| KNOWN_ERASURE.replace(Some(latest.clone())) != Some(latest));
            let has_other_holder = namespace::selected() != namespace::current();
            if is_erased || has_other_holder && !namespace::is_device() {
                storage::erase_tab();
            }
            if is_erased || has_other_holder {
                holder::restart_at("");
            }
        };
        EventListener::new(&window(), event, restart_if_outdated).forget();
    }
}
