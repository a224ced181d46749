//! Delivers the changes that wait in the browser. Each is safe to send twice, so every tab may send any.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::wire::{ErrorCode, StoredSave};

use super::{
    change::{Change, Kind, adopt_unsent_saves, strand_changes_of},
    delivery::{send, send_sign_outs},
    known,
};
use crate::{
    api::{self, Failure, tokens},
    browser::{
        events::Events,
        storage::{self, CHANGE_EVENTS, SIGN_OUTS, TOKEN},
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
            self.tell(delivered, TOKEN.is_unstored() && change.kind != Kind::Delete);
        });
    }

    /// Forgets a token at once, and has the server end it when its changes have been delivered.
    pub fn sign_out(self, token: String) {
        tokens::forget(&token);
        let mut waiting = SIGN_OUTS.lines();
        waiting.push(token);
        SIGN_OUTS.set_lines(&waiting);
        self.deliver();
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
        // Tabs that each made a first guest at the same moment would keep only one of the tokens.
        if tokens::current().is_some() || !document().hidden() {
            Change::settle_owners().await?;
        }
        while let Some(change @ Change { owner: Some(owner), .. }) = &self.next() {
            match send(change, owner).await {
                Ok(stored) => self.finish(change, owner, stored.as_ref()),
                Err(failure) => self.answer(change, owner, failure)?,
            }
        }
        send_sign_outs().await
    }

    fn next(self) -> Option<Change> {
        let may_go = |change: &Change| {
            change.owner.is_some()
                && change.kind != Kind::Stranded
                && !self.refused.read_value().contains(&change.id)
        };
        Change::waiting().into_iter().find(may_go)
    }

    /// Acts on a change's failure, or gives it back if the round must end.
    fn answer(self, change: &Change, owner: &str, failure: Failure) -> api::Result<()> {
        let Failure::Refused(refusal) = &failure else { return Err(failure) };
        match refusal.problem.code {
            ErrorCode::Unavailable | ErrorCode::RateLimited | ErrorCode::Internal => return Err(failure),
            ErrorCode::NotFound => {
                if change.kind == Kind::Rename {
                    self.notices.refuse(t!(save_deleted_elsewhere));
                }
                self.finish(change, owner, None);
            }
            // The server has lost the owner, as with a new database, so the guest who replaces them takes over.
            ErrorCode::Unauthorized => Change::hand_over(Some(owner), None),
            ErrorCode::SignedOut => {
                strand_changes_of(owner);
                self.refused.write_value().push(change.id.clone());
                self.notices.refuse(t!(save_owner_signed_out));
            }
            _ => {
                self.refused.write_value().push(change.id.clone());
                self.notices.refuse(t!(save_not_delivered, cause = Message::from(failure)));
            }
        }
        Ok(())
    }

    fn finish(self, change: &Change, owner: &str, stored: Option<&StoredSave>) {
        // Otherwise another tab has delivered it, and perhaps a later change too, or a later one is waiting.
        if change.is_current() {
            known::note(owner, &change.id, stored);
            change.key().remove();
        }
        if change.kind == Kind::Delete {
            self.refused.write_value().clear();
        }
    }
}

async fn delivery_of(change: &Change) {
    let window = window();
    let mut changes = Events::of(&CHANGE_EVENTS.map(|event| (window.as_ref(), event)));
    while change.key().get().is_some() {
        changes.next().await;
    }
}
