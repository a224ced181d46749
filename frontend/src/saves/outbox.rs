//! Delivers the changes that wait in the browser. Each is safe to send twice, so every tab may send any.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::wire::{ErrorCode, StoredSave};

use super::{
    change::{Change, adopt_unsent_saves},
    known,
};
use crate::{
    api::{self, Failure},
    browser::{
        events::Events,
        storage::{self, CHANGE_EVENTS, TOKEN},
        within,
    },
    notice::{Notices, use_notices},
    text::{Message, t},
};

const RETRY_MS: u32 = 5_000;
/// A delivery as quick as this is told as one piece of news, not two.
const PROMPT_MS: u32 = 250;
/// A later delivery than this is not told at all.
const NEWSWORTHY_MS: u32 = 8_000;

#[derive(Clone, Copy)]
pub struct Outbox {
    is_sending: StoredValue<bool>,
    /// The ids of the changes that the server has refused. They are tried again after a deletion or a reload.
    refused: StoredValue<Vec<String>>,
    notices: Notices,
}

pub fn provide_outbox() {
    adopt_unsent_saves();
    let outbox = Outbox {
        is_sending: StoredValue::new(false),
        refused: StoredValue::default(),
        notices: use_notices(),
    };
    EventListener::new(&window(), "online", move |_| outbox.deliver()).forget();
    Interval::new(RETRY_MS, move || outbox.deliver()).forget();
    outbox.deliver();
    provide_context(outbox);
}

pub fn use_outbox() -> Outbox {
    expect_context()
}

impl Outbox {
    /// Keeps a change, and starts to deliver it. The player hears of it only if it is at risk.
    pub fn post(self, change: &Change) {
        self.post_and_tell(change.clone(), None, None);
    }

    /// As `post`, and says `kept` while only this device has the change, then `delivered`.
    pub fn post_and_tell(self, change: Change, kept: Option<Message>, delivered: Option<Message>) {
        storage::ask_to_persist();
        change.store();
        self.refused.write_value().retain(|id| *id != change.id);
        self.deliver();
        spawn_local(async move {
            if within(PROMPT_MS, delivery_of(&change)).await.is_none() {
                if self.refused.read_value().contains(&change.id) {
                    return;
                }
                let told = self.tell(kept, change.key().is_unstored());
                let is_delivered = within(NEWSWORTHY_MS, delivery_of(&change)).await.is_some();
                if !(is_delivered && told.is_some_and(|told| self.notices.is_showing(&told))) {
                    return;
                }
                self.notices.clear();
            }
            // With no token after a reload, what the server has is out of reach too.
            self.tell(delivered, TOKEN.is_unstored() && !change.is_deletion);
        });
    }

    /// Gives what was said.
    fn tell(self, news: Option<Message>, is_at_risk: bool) -> Option<Message> {
        if is_at_risk {
            self.notices.refuse(t!(save_at_risk));
            return Some(t!(save_at_risk));
        }
        news.inspect(|news| self.notices.say(news.clone()))
    }

    fn deliver(self) {
        if self.is_sending.get_value() {
            return;
        }
        self.is_sending.set_value(true);
        spawn_local(async move {
            // What fails here waits for the next round.
            let _ = self.send_all().await;
            self.is_sending.set_value(false);
        });
    }

    async fn send_all(self) -> api::Result<()> {
        let mut may_hand_over = true;
        loop {
            Change::settle_owners().await?;
            let next =
                Change::waiting().into_iter().find(|change| !self.refused.read_value().contains(&change.id));
            let Some(change @ Change { owner: Some(owner), .. }) = &next else { return Ok(()) };
            match send(change, owner).await {
                Ok(stored) => self.finish(change, owner, stored.as_ref()),
                Err(failure) if failure.is(ErrorCode::NotFound) => {
                    if !change.is_deletion && !change.is_new {
                        self.notices.refuse(t!(save_deleted_elsewhere));
                    }
                    self.finish(change, owner, None);
                }
                // Rather than be lost with their owner, the saves go to whoever this browser is now.
                Err(failure) if is_about_owner(&failure) && std::mem::take(&mut may_hand_over) => {
                    Change::hand_over(Some(owner), None);
                }
                Err(failure) if is_passing(&failure) || is_about_owner(&failure) => return Err(failure),
                Err(refusal) => {
                    self.refused.write_value().push(change.id.clone());
                    self.notices.refuse(t!(save_not_delivered, cause = Message::from(refusal)));
                }
            }
        }
    }

    fn finish(self, change: &Change, owner: &str, stored: Option<&StoredSave>) {
        // Otherwise another tab has delivered it, and perhaps a later change too, or a later one is waiting.
        if change.is_current() {
            known::note(owner, &change.id, stored);
            change.key().remove();
        }
        if change.is_deletion {
            self.refused.write_value().clear();
        }
    }
}

/// Gives the save as the server then has it, if it does.
async fn send(change: &Change, owner: &str) -> api::Result<Option<StoredSave>> {
    let Change { id, save, .. } = change;
    if change.is_deletion {
        return api::delete_save(owner, id).await.map(|()| None);
    }
    if change.is_new {
        let stored = api::create_save(owner, id, save).await?;
        // They differ if the save was renamed after a copy had arrived.
        if stored.save == *save || !change.is_current() {
            return Ok(Some(stored));
        }
    }
    api::replace_save(owner, id, save).await.map(Some)
}

async fn delivery_of(change: &Change) {
    let window = window();
    let mut changes = Events::of(&CHANGE_EVENTS.map(|event| (window.as_ref(), event)));
    while change.key().get().is_some() {
        changes.next().await;
    }
}

fn is_about_owner(failure: &Failure) -> bool {
    failure.is(ErrorCode::Unauthorized) || failure.is(ErrorCode::SignedOut)
}

fn is_passing(failure: &Failure) -> bool {
    *failure == Failure::Unreachable
        || [ErrorCode::Unavailable, ErrorCode::RateLimited, ErrorCode::Internal]
            .into_iter()
            .any(|code| failure.is(code))
}
