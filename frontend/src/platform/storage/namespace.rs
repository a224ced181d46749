//! Keeps apart what each card's holder stores on a shared device.
//!
//! A page works in one namespace from its start, so changing to another loads the page again. The device's own has
//! an empty name.

use std::cell::RefCell;

use super::area::StorageArea;
use crate::platform::browser::base_path;

/// Holds the namespace in which a page starts.
const SELECTED_KEY: &str = "namespace:1";
/// No path has this, so no namespace's keys begin as the device's own do.
const SEPARATOR: char = '#';

thread_local! {
    static CURRENT: RefCell<String> = RefCell::new(selected());
}

pub fn current() -> String {
    CURRENT.with_borrow(Clone::clone)
}

pub fn is_device() -> bool {
    CURRENT.with_borrow(String::is_empty)
}

/// It differs from the current one once any tab has selected another.
pub fn selected() -> String {
    StorageArea::Browser.get(&(prefix_of("") + SELECTED_KEY)).unwrap_or_default()
}

pub fn select(namespace: &str) {
    StorageArea::Browser.set(&(prefix_of("") + SELECTED_KEY), &|| namespace.to_owned());
}

/// Has `action` read and write another namespace.
pub fn within<T>(namespace: &str, action: impl FnOnce() -> T) -> T {
    let own = CURRENT.replace(namespace.to_owned());
    let result = action();
    CURRENT.set(own);
    result
}

/// Those that hold anything, apart from the device's own.
pub fn all() -> Vec<String> {
    let (start, mut found) = (format!("tictactoe:{}{SEPARATOR}", base_path()), Vec::new());
    for key in StorageArea::Browser.keys() {
        let name = key.strip_prefix(&start).and_then(|rest| rest.split(':').next()).map(str::to_owned);
        found.extend(name.filter(|name| !found.contains(name)));
    }
    found
}

/// It holds the base path, since two servers may share a host under different ones.
pub(super) fn prefix_of(namespace: &str) -> String {
    match namespace {
        "" => format!("tictactoe:{}:", base_path()),
        _ => format!("tictactoe:{}{SEPARATOR}{namespace}:", base_path()),
    }
}
