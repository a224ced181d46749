//! The browser's two storage areas, which may be blocked or full.

use std::{cell::RefCell, collections::BTreeMap};

use gloo_events::EventListener;
use leptos::prelude::*;

use crate::platform::{
    browser::{self, Storage, fire},
    environment::has_feature,
    events::Events,
};

/// The browser fires `storage` at every tab but the one that wrote, so that one fires an event of its own.
const CHANGE_EVENTS: [&str; 2] = [STORED_ELSEWHERE, STORED];
const STORED_ELSEWHERE: &str = "storage";
const STORED: &str = "stored";

thread_local! {
    /// Holds, until the page closes, each key and value that the browser has refused.
    static UNSTORED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    static MAKE_ROOM: RefCell<Option<MakeRoom>> = const { RefCell::new(None) };
}

type MakeRoom = Box<dyn Fn(&str, usize)>;

/// `make_room` gets the full name of a key that the browser has refused, and how many bytes more that needs.
pub fn on_full(make_room: impl Fn(&str, usize) + 'static) {
    MAKE_ROOM.set(Some(Box::new(make_room)));
}

#[derive(Clone, Copy)]
pub(super) enum StorageArea {
    Browser,
    Tab,
}

impl StorageArea {
    pub fn get(self, key: &str) -> Option<String> {
        unstored(key).or_else(|| self.open()?.get_item(key).ok()?).filter(|value| !value.is_empty())
    }

    /// Empty text removes the key. `value` is called again after room was made, which may have changed what it reads.
    pub fn set(self, key: &str, value: &dyn Fn() -> String) {
        let write = |value: String| {
            let write = |storage: Storage| {
                if value.is_empty() { storage.remove_item(key) } else { storage.set_item(key, &value) }
            };
            (self.open().is_some_and(|storage| write(storage).is_ok()), value)
        };
        let (mut is_stored, mut value_now) = write(value());
        // It is taken out meanwhile, since it stores things too.
        if !is_stored
            && let (Self::Browser, Some(storage)) = (self, self.open())
            && let Some(make_room) = MAKE_ROOM.take()
        {
            let stored_bytes =
                storage.get_item(key).ok().flatten().map_or(0, |stored| key.len() + stored.len());
            make_room(key, (key.len() + value_now.len()).saturating_sub(stored_bytes));
            MAKE_ROOM.set(Some(make_room));
            (is_stored, value_now) = write(value());
        }
        UNSTORED.with_borrow_mut(|values| {
            if is_stored || value_now.is_empty() {
                values.remove(key)
            } else {
                values.insert(key.to_owned(), value_now)
            }
        });
        fire(STORED);
    }

    pub fn keys(self) -> Vec<String> {
        let mut keys = self.open().map(|storage| browser::keys_of(&storage)).unwrap_or_default();
        UNSTORED.with_borrow(|values| {
            keys.retain(|key| !values.contains_key(key));
            keys.extend(values.keys().cloned());
        });
        keys
    }

    fn open(self) -> Option<Storage> {
        match self {
            Self::Browser => browser::local_storage(),
            Self::Tab => browser::session_storage(),
        }
    }
}

pub(super) fn unstored(key: &str) -> Option<String> {
    UNSTORED.with_borrow(|values| values.get(key).cloned())
}

/// Fires whenever any tab stores something, for as long as the calling component lives.
pub fn changes() -> Trigger {
    let trigger = Trigger::new();
    StoredValue::new_local(
        CHANGE_EVENTS.map(|event| EventListener::new(&window(), event, move |_| trigger.notify())),
    );
    trigger
}

/// Follows whether what is stored, by any tab, passes `test`.
pub fn watch(test: impl Fn() -> bool) -> impl Fn() -> bool {
    let changes = changes();
    move || {
        changes.track();
        test()
    }
}

/// Waits until what is stored, by any tab, passes `test`.
pub async fn until(test: impl Fn() -> bool) {
    let window = window();
    let mut changes = Events::of(&CHANGE_EVENTS.map(|event| (window.as_ref(), event)));
    while !test() {
        changes.next().await;
    }
}

/// Has the open screen reload what is stored, as it does after another tab's change.
pub fn notify_open_screen() {
    fire(STORED_ELSEWHERE);
}

/// Asks the browser not to clear this site's data by itself. Firefox puts the question to the player.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if has_feature(&navigator, "storage") && has_feature(&navigator.storage(), "persist") {
        let _ = navigator.storage().persist();
    }
}
