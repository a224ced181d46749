//! Saves that were made while the server was out of reach. They wait in the browser until it is back.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Save,
    wire::{ErrorCode, StoredSave},
};

use super::{Failure, Result};
use crate::{browser::storage::UNSENT_SAVES, json};

const RETRY_MS: u32 = 5_000;

thread_local! {
    /// Fires when a save has reached the server from here.
    static DELIVERED: ArcTrigger = ArcTrigger::new();
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

/// Stores a save on the server, or else keeps it here, in which case it has no id yet.
pub async fn store(save: Save) -> Result<StoredSave> {
    match super::create_save(&save).await {
        Err(failure) if failure == Failure::Unreachable || failure.is(ErrorCode::Unavailable) => {
            let is_kept = UNSENT_SAVES.set(&(UNSENT_SAVES.get().unwrap_or_default() + &line(&save)));
            if is_kept { Ok(without_id(save)) } else { Err(failure) }
        }
        answer => answer,
    }
}

/// Oldest first.
pub fn waiting() -> Vec<StoredSave> {
    UNSENT_SAVES
        .get()
        .unwrap_or_default()
        .lines()
        .filter_map(|line| Save::from_bytes(line.as_bytes()).ok())
        .map(without_id)
        .collect()
}

pub fn is_waiting(stored: &StoredSave) -> bool {
    stored.id.is_empty()
}

pub fn remove(save: &Save) {
    let mut saves = waiting();
    saves.iter().position(|stored| stored.save == *save).map(|place| saves.remove(place));
    UNSENT_SAVES.set(&saves.iter().map(|stored| line(&stored.save)).collect::<String>());
}

/// Makes the calling effect or view run again after each delivery.
pub fn track_deliveries() {
    DELIVERED.with(Track::track);
}

pub fn keep_delivering() {
    let deliver = || spawn_local(deliver());
    EventListener::new(&window(), "online", move |_| deliver()).forget();
    Interval::new(RETRY_MS, deliver).forget();
    deliver();
}

async fn deliver() {
    // Only the tab in view sends, or each tab would send its own copy.
    if document().hidden() || IS_SENDING.replace(true) {
        return;
    }
    // A save leaves the outbox only once it is stored: a second copy is better than none.
    while let Some(StoredSave { save, .. }) = waiting().first()
        && super::create_save(save).await.is_ok()
    {
        remove(save);
        DELIVERED.with(Notify::notify);
    }
    IS_SENDING.set(false);
}

fn line(save: &Save) -> String {
    json::write(save) + "\n"
}

fn without_id(save: Save) -> StoredSave {
    StoredSave { id: String::new(), updated_at: String::new(), save }
}
