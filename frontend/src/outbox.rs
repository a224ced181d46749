//! Saves on their way to the server. While it is out of reach, they wait in the browser.

use gloo_events::EventListener;
use gloo_timers::{callback::Interval, future::TimeoutFuture};
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Save,
    wire::{ErrorCode, StoredSave},
};

use crate::{
    api::{self, Failure},
    browser::storage::UNSENT_SAVES,
    json,
    notice::{Notices, use_notices},
    text::{Message, t},
};

const RETRY_MS: u32 = 5_000;
const RETRY_AFTER_REFUSAL_MS: u32 = 300_000;

/// A save, and where it is.
#[derive(Clone)]
pub enum Kept {
    OnServer(StoredSave),
    Unsent(Save),
}

impl Kept {
    pub const fn save(&self) -> &Save {
        match self {
            Self::OnServer(StoredSave { save, .. }) | Self::Unsent(save) => save,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Outbox {
    delivered: Trigger,
    is_sending: StoredValue<bool>,
    notices: Notices,
}

pub fn provide_outbox() {
    let outbox =
        Outbox { delivered: Trigger::new(), is_sending: StoredValue::new(false), notices: use_notices() };
    let deliver = move || spawn_local(outbox.deliver());
    EventListener::new(&window(), "online", move |_| deliver()).forget();
    Interval::new(RETRY_MS, deliver).forget();
    deliver();
    provide_context(outbox);
}

pub fn use_outbox() -> Outbox {
    expect_context()
}

impl Outbox {
    /// Stores a save on the server, or else keeps it here.
    pub async fn store(self, save: Save) -> api::Result<Kept> {
        match api::create_save(&save).await {
            Err(failure) if is_outage(&failure) => {
                let mut lines = UNSENT_SAVES.lines();
                lines.push(json::write(&save));
                if UNSENT_SAVES.set_lines(&lines) { Ok(Kept::Unsent(save)) } else { Err(failure) }
            }
            answer => answer.map(Kept::OnServer),
        }
    }

    /// Oldest first. One that this page cannot read is left out, and stays for a page that can.
    pub fn waiting(self) -> Vec<Save> {
        UNSENT_SAVES.lines().iter().filter_map(|line| json::read(line)).collect()
    }

    /// Says whether the save was waiting.
    pub fn remove(self, save: &Save) -> bool {
        let mut lines = UNSENT_SAVES.lines();
        let Some(place) = lines.iter().position(|line| json::read(line).as_ref() == Some(save)) else {
            return false;
        };
        lines.remove(place);
        UNSENT_SAVES.set_lines(&lines);
        true
    }

    /// Makes the calling view run again whenever a waiting save has reached the server.
    pub fn track_deliveries(self) {
        self.delivered.track();
    }

    async fn deliver(self) {
        // Only the tab in view sends, or each tab would send its own copy.
        if document().hidden() || self.is_sending.get_value() {
            return;
        }
        self.is_sending.set_value(true);
        // A save leaves the outbox only once it is stored: a second copy is better than none.
        while let Some(save) = self.waiting().first() {
            match api::create_save(save).await {
                Ok(_) if self.remove(save) => self.delivered.notify(),
                // Meanwhile it was deleted, or another window sent it.
                Ok(surplus) => drop(api::delete_save(&surplus.id).await),
                Err(failure) if is_outage(&failure) => break,
                Err(refusal) => {
                    self.notices.refuse(t!(save_not_delivered, cause = Message::from(refusal)));
                    TimeoutFuture::new(RETRY_AFTER_REFUSAL_MS).await;
                }
            }
        }
        self.is_sending.set_value(false);
    }
}

fn is_outage(failure: &Failure) -> bool {
    *failure == Failure::Unreachable || failure.is(ErrorCode::Unavailable)
}
