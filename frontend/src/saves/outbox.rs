//! Stores changes to saves, retries until the server has them, and notifies the player.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};

use super::{
    change::{ChangeKind, SaveChange},
    sync::SaveSync,
};
use crate::{
    api::{ApiResult, tokens},
    i18n::{Message, t},
    lazy::{lazy, load},
    notice::{Notices, use_notices},
    platform::{
        storage::{self, OUTBOX, SIGN_OUTS, TOKEN},
        with_timeout,
    },
    progress,
    table::SaveHandler,
};

const RETRY_MS: u32 = 5_000;
/// A delivery as quick as this gets one notice, not two.
const QUICK_DELIVERY_MS: u32 = 250;
/// A later delivery than this gets no notice.
const SLOW_DELIVERY_MS: u32 = 8_000;

#[derive(Clone, Copy)]
pub struct Outbox {
    is_sending: StoredValue<bool>,
    sync: SaveSync,
    notices: Notices,
}

// Most visits have nothing to deliver.
lazy!(in saves: fn send_all(sync: SaveSync) -> LocalBoxFuture<'static, ApiResult<()>> { sync.send_all().boxed_local() });

pub fn provide_outbox() {
    let outbox =
        Outbox { is_sending: StoredValue::new(false), sync: SaveSync::new(), notices: use_notices() };
    EventListener::new(&window(), "online", move |_| outbox.deliver()).forget();
    Interval::new(RETRY_MS, move || outbox.deliver()).forget();
    outbox.deliver();
    provide_context(outbox);
    provide_context(SaveHandler(Callback::new(move |save| {
        outbox.post_and_notify(SaveChange::creating(save), Some(t!(game_saved_here)), Some(t!(game_saved)));
    })));
}

pub fn use_outbox() -> Outbox {
    expect_context()
}

impl Outbox {
    /// Keeps a change, and starts to deliver it. The player is notified only if it is at risk.
    pub fn post(self, change: &SaveChange) {
        self.post_and_notify(change.clone(), None, None);
    }

    /// As `post`, and says `kept` while only this device has the change, then `delivered`.
    pub fn post_and_notify(self, change: SaveChange, kept: Option<Message>, delivered: Option<Message>) {
        storage::ask_to_persist();
        change.store();
        self.sync.try_again(&change.id);
        self.deliver();
        spawn_local(async move {
            if with_timeout(QUICK_DELIVERY_MS, delivery_of(&change)).await.is_none() {
                if self.sync.was_refused(&change.id) {
                    return;
                }
                let shown = self.notify(kept, change.key().is_unstored());
                let is_delivered = with_timeout(SLOW_DELIVERY_MS, delivery_of(&change)).await.is_some();
                if !(is_delivered && shown.is_some_and(|shown| self.notices.is_showing(&shown))) {
                    return;
                }
                self.notices.clear();
            }
            // With no token after a reload, what the server has is out of reach too.
            self.notify(delivered, TOKEN.is_unstored() && change.kind != ChangeKind::Delete);
        });
    }

    /// Forgets a token at once, and has the server end it when its changes have been delivered.
    pub fn sign_out(self, token: String) {
        if tokens::is_current(&token) {
            progress::set_aside(&token);
        }
        // First, so that no tab takes the token back from the cookie.
        SIGN_OUTS.update_lines(|waiting| [waiting, vec![token.clone()]].concat());
        tokens::forget(&token);
        self.deliver();
    }

    /// Gives the message that it has shown.
    fn notify(self, message: Option<Message>, is_at_risk: bool) -> Option<Message> {
        if is_at_risk {
            self.notices.show_error(t!(save_at_risk));
            return Some(t!(save_at_risk));
        }
        message.inspect(|message| self.notices.show_info(message.clone()))
    }

    fn deliver(self) {
        if self.is_sending.get_value() || OUTBOX.values().is_empty() && SIGN_OUTS.get().is_none() {
            return;
        }
        self.is_sending.set_value(true);
        spawn_local(async move {
            // What fails here waits for the next round.
            if let Some(round) = load(send_all(self.sync)).await {
                let _ = round.await;
            }
            self.is_sending.set_value(false);
        });
    }
}

async fn delivery_of(change: &SaveChange) {
    storage::until(|| change.key().get().is_none()).await;
}
