//! Stands in for `browser.rs` in native tests. Each test has its own thread, and so its own storage and clock.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    thread::LocalKey,
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

type Items = RefCell<BTreeMap<String, String>>;

thread_local! {
    static LOCAL_ITEMS: Items = Items::default();
    static SESSION_ITEMS: Items = Items::default();
    static QUOTA_BYTES: Cell<usize> = const { Cell::new(usize::MAX) };
    /// It grows with each use, so that no two seeds or times are the same.
    static COUNTER: Cell<u64> = const { Cell::new(0) };
}

pub struct Storage(&'static LocalKey<Items>);

pub struct StorageFullError;

impl Storage {
    pub fn get_item(&self, key: &str) -> Result<Option<String>, StorageFullError> {
        Ok(self.0.with_borrow(|items| items.get(key).cloned()))
    }

    pub fn set_item(&self, key: &str, value: &str) -> Result<(), StorageFullError> {
        let others = self.0.with_borrow(|items| bytes_in(items.iter().filter(|(other, _)| *other != key)));
        if others + key.len() + value.len() > QUOTA_BYTES.get() {
            return Err(StorageFullError);
        }
        self.0.with_borrow_mut(|items| items.insert(key.to_owned(), value.to_owned()));
        Ok(())
    }

    pub fn remove_item(&self, key: &str) -> Result<(), StorageFullError> {
        self.0.with_borrow_mut(|items| items.remove(key));
        Ok(())
    }
}

/// Fills local storage from a file in `tests/fixtures`, named without its `.json`.
pub fn load_fixture(name: &str) {
    let path = format!("{}/../tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    LOCAL_ITEMS.set(serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap());
}

pub fn set_storage_full(is_full: bool) {
    QUOTA_BYTES.set(if is_full { 0 } else { usize::MAX });
}

/// Leaves room for just what local storage holds now.
pub fn limit_storage() {
    QUOTA_BYTES.set(LOCAL_ITEMS.with_borrow(|items| bytes_in(items.iter())));
}

fn bytes_in<'a>(items: impl Iterator<Item = (&'a String, &'a String)>) -> usize {
    items.map(|(key, value)| key.len() + value.len()).sum()
}

pub fn base_url() -> String {
    "http://example.test/".to_owned()
}

pub fn base_path() -> String {
    "/".to_owned()
}

pub fn was_anyone_waiting() -> bool {
    false
}

pub fn had_session() -> bool {
    false
}

pub fn takes_typed_names() -> bool {
    true
}

pub fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(count())
}

pub fn now() -> String {
    format!("2030-01-01T00:00:00.{:09}Z", count())
}

pub fn fire(_event: &str) {}

pub fn local_storage() -> Option<Storage> {
    Some(Storage(&LOCAL_ITEMS))
}

pub fn session_storage() -> Option<Storage> {
    Some(Storage(&SESSION_ITEMS))
}

pub fn keys_of(storage: &Storage) -> Vec<String> {
    storage.0.with_borrow(|items| items.keys().cloned().collect())
}

fn count() -> u64 {
    COUNTER.replace(COUNTER.get() + 1)
}
