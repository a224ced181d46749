//! Keeps a pupil's games and bot the same on each device that they use.
//!
//! A game that was played on at two devices becomes two games. Two versions of the bot are merged.

use js_sys::Date;
use tictactoe_shared::{
    Save,
    protocol::{
        class::{Membership, WorkItem},
        endpoints::{LIST_WORK, STORE_WORK},
    },
};

use crate::{
    api::{
        ApiCall, ApiResult, holder,
        identity::{call_as, send_as},
        tokens,
    },
    local::stored_games::keep_earlier_version,
    platform::{
        self, json,
        storage::{self, StorageKey, UNSENT_WORK, WORK_REVISION, WORK_SENT_AT, namespace},
    },
    workshop::keep_both_bots,
};

/// The server refuses a larger request.
const MAX_BODY_BYTES: usize = Save::MAX_BYTES;
const BOT_NAME: &str = "bot";
const MINUTE_MS: f64 = 60_000.0;

/// Takes what the server has, and sends what it lacks. Gives false if an item is too large, and so stays unsent.
pub async fn sync(namespace: &str) -> ApiResult<bool> {
    let Some((token, pupil)) = namespace::within(namespace, || tokens::current().zip(holder::membership()))
    else {
        return Ok(false);
    };
    let clock_offset_ms = receive(namespace, &token, &pupil).await?;
    let mut is_all_sent = true;
    for unsent_key in namespace::within(namespace, || UNSENT_WORK.keys()) {
        let read = || namespace::within(namespace, || unsent(unsent_key.item_name(), clock_offset_ms));
        let Some(item) = read() else { continue };
        if json::write(&item).len() > MAX_BODY_BYTES {
            is_all_sent = false;
            continue;
        }
        namespace::within(namespace, || WORK_SENT_AT.item(&item.name).set(&item.changed_at_ms.to_string()));
        call_as(&token, ApiCall::about(&pupil.class, STORE_WORK, &item).numbered(pupil.number)).await?;
        if read() == Some(item) {
            namespace::within(namespace, || unsent_key.remove());
        }
    }
    Ok(is_all_sent)
}

/// Gives how far the server's clock is ahead of this device's.
async fn receive(namespace: &str, token: &str, pupil: &Membership) -> ApiResult<i64> {
    loop {
        let revision =
            || namespace::within(namespace, || WORK_REVISION.get().unwrap_or_else(|| "0".to_owned()));
        let known = revision();
        let call = ApiCall::about(&pupil.class, LIST_WORK, &()).numbered(pupil.number).after(&known);
        let response = send_as(token, &call.request).await?;
        let list = call.read(&response)?;
        // In whole minutes, so that the network's delay cannot put two changes on one device out of order.
        let behind_ms = response.server_time.as_deref().map_or(0.0, platform::milliseconds_since);
        let clock_offset_ms = (-(behind_ms / MINUTE_MS).round() * MINUTE_MS) as i64;
        if list.items.is_empty() {
            return Ok(clock_offset_ms);
        }
        // Otherwise another tab has been quicker, and may have later values.
        if revision() == known {
            let changed = namespace::within(namespace, || {
                WORK_REVISION.set(&list.last.to_string());
                list.items.iter().filter(|item| store_unless_older(item, clock_offset_ms)).count()
            });
            if changed > 0 {
                storage::notify_open_screen();
            }
        }
    }
}

/// Says whether that may have changed anything.
fn store_unless_older(item: &WorkItem, clock_offset_ms: i64) -> bool {
    let Some(key) = StorageKey::of_work(&item.name) else { return false };
    let sent_at = WORK_SENT_AT.item(&item.name);
    let is_from_other_device = sent_at.get() != Some(item.changed_at_ms.to_string());
    if !is_from_other_device {
        sent_at.remove();
    }
    if let Some(own) = unsent(&item.name, clock_offset_ms).filter(|own| own.value != item.value) {
        let is_own_later = own.changed_at_ms >= item.changed_at_ms;
        let (later, earlier) = if is_own_later { (&own, item) } else { (item, &own) };
        if is_from_other_device && item.name == BOT_NAME {
            key.set(&keep_both_bots(&later.value, &earlier.value));
            return true;
        }
        if is_from_other_device {
            keep_earlier_version(&later.value, &earlier.value);
        }
        if is_own_later {
            return is_from_other_device;
        }
    }
    let differs = key.get().unwrap_or_default() != item.value;
    key.set(&item.value);
    UNSENT_WORK.item(&item.name).remove();
    differs
}

fn unsent(name: &str, clock_offset_ms: i64) -> Option<WorkItem> {
    let changed_at_ms = Date::parse(&UNSENT_WORK.item(name).get()?) as i64 + clock_offset_ms;
    Some(WorkItem {
        name: name.to_owned(),
        value: StorageKey::of_work(name)?.get().unwrap_or_default(),
        changed_at_ms,
    })
}
