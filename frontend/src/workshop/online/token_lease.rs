//! Keeps the bot's token, so that it has its place back when it enters again.
//!
//! A tab holds the token while its bot plays, so that two tabs are two players. Plain HTTP has no Web Locks, so the
//! lease is a stored time, which passes by itself if the tab is killed.

use gloo_events::EventListener;
use js_sys::Date;
use serde::{Deserialize, Serialize};
use tictactoe_shared::protocol::ID_LENGTH;

use crate::platform::{
    self, json,
    storage::{BOT_GUEST, TAB_ID},
};

/// Well over a long poll.
const LEASE_SECONDS: u64 = 90;

#[derive(Default, Deserialize, Serialize)]
struct StoredLease {
    token: Option<String>,
    /// The id of the tab that has held it last.
    tab: String,
    /// In seconds since 1970.
    held_until: u64,
}

/// Dropping it, or closing the page, ends the lease.
pub struct TokenLease {
    pub token: Option<String>,
    _closing: EventListener,
}

impl TokenLease {
    /// `None` if another tab's bot is playing. This one then plays as a newcomer.
    pub fn claim() -> Option<Self> {
        let token_lease = Self { token: available()?.token, _closing: platform::on_page_closing(release) };
        token_lease.renew(token_lease.token.as_deref());
        Some(token_lease)
    }

    /// To be called before each request, with its token.
    pub fn renew(&self, token: Option<&str>) {
        if available().is_some() {
            let (token, held_until) = (token.map(str::to_owned), now() + LEASE_SECONDS);
            BOT_GUEST.set(&json::write(&StoredLease { token, tab: tab_id(), held_until }));
        }
    }
}

impl Drop for TokenLease {
    fn drop(&mut self) {
        release();
    }
}

/// Whichever tab holds it.
pub fn bot_token() -> Option<String> {
    json::read::<StoredLease>(&BOT_GUEST.get()?)?.token
}

fn release() {
    if let Some(stored) = available() {
        BOT_GUEST.set(&json::write(&StoredLease { held_until: 0, ..stored }));
    }
}

/// What is stored, unless another tab holds it.
fn available() -> Option<StoredLease> {
    let stored: StoredLease = BOT_GUEST.get().and_then(|text| json::read(&text)).unwrap_or_default();
    (stored.tab == tab_id() || stored.held_until < now()).then_some(stored)
}

fn tab_id() -> String {
    TAB_ID.get().unwrap_or_else(|| {
        let id = platform::random_code(ID_LENGTH, platform::rng());
        TAB_ID.set(&id);
        id
    })
}

fn now() -> u64 {
    (Date::now() / 1000.0) as u64
}
