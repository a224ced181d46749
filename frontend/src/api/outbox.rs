//! Saves that were made while the server was out of reach. They wait in the browser until it is back.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::{callback::Interval, future::TimeoutFuture};
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Save,
    wire::{ErrorCode, StoredSave},
};

use super::{Failure, Result};
use crate::{browser::storage::UNSENT_SAVES, json, notice};

const RETRY_MS: u32 = 5_000;
const RETRY_AFTER_REFUSAL_MS: u32 = 300_000;

thread_local! {
    /// Fires when a save has reached the server from here.
    static DELIVERED: ArcTrigger = ArcTrigger::new();
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

/// Stores a save on the server, or else keeps it here, in which case it has no id yet.
pub async fn store(save: Save) -> Result<StoredSave> {
    match super::create_save(&save).await {
        Err(failure) if is_outage(&failure) => {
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

/// Says whether the save was waiting.
pub fn remove(save: &Save) -> bool {
    let mut saves = waiting();
    let removed = saves.iter().position(|stored| stored.save == *save).map(|place| saves.remove(place));
    UNSENT_SAVES.set(&saves.iter().map(|stored| line(&stored.save)).collect::<String>());
    removed.is_some()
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
    while let Some(StoredSave { save, .. }) = waiting().first() {
        match super::create_save(save).await {
            Ok(_) if remove(save) => DELIVERED.with(Notify::notify),
            // Meanwhile it was deleted, or another window sent it.
            Ok(surplus) => drop(super::delete_save(&surplus.id).await),
            Err(failure) if is_outage(&failure) => break,
            Err(refusal) => {
                notice::refuse(format!("a save on this device cannot go to the server: {refusal}"));
                TimeoutFuture::new(RETRY_AFTER_REFUSAL_MS).await;
            }
        }
    }
    IS_SENDING.set(false);
}

fn is_outage(failure: &Failure) -> bool {
    *failure == Failure::Unreachable || failure.is(ErrorCode::Unavailable)
}

fn line(save: &Save) -> String {
    json::write(save) + "\n"
}

fn without_id(save: Save) -> StoredSave {
    StoredSave { id: String::new(), updated_at: String::new(), save }
}
