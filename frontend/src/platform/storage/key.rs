//! The names under which things are stored.

use std::borrow::Cow;

use super::{
    UNSENT_WORK, WORK,
    area::{self, StorageArea},
    namespace,
};
use crate::platform::browser::now;

const VERSION_SUFFIX: &str = ":1";

#[derive(Clone)]
pub struct StorageKey {
    name: Cow<'static, str>,
    scope: KeyScope,
}

/// Items that each have a key of their own, so that two tabs which write at once cannot undo each other.
#[derive(Clone, Copy)]
pub struct KeyGroup(&'static str);

/// Who shares a value. All but `Device` are within a namespace.
#[derive(Clone, Copy, PartialEq)]
enum KeyScope {
    Tab,
    Browser,
    Device,
}

impl StorageKey {
    pub(super) const fn in_browser(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), scope: KeyScope::Browser }
    }

    pub(super) const fn in_tab(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), scope: KeyScope::Tab }
    }

    pub(super) const fn of_device(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), scope: KeyScope::Device }
    }

    /// `None` unless the name is that of some [`WORK`].
    pub fn of_work(name: &str) -> Option<Self> {
        Some(Self { name: name.to_owned().into(), scope: KeyScope::Browser }).filter(Self::is_work)
    }

    pub fn all_work() -> Vec<Self> {
        WORK.into_iter()
            .flat_map(|name| KeyGroup(name).keys().into_iter().chain([Self::in_browser(name)]))
            .collect()
    }

    /// `None` if nothing, or empty text, is stored.
    pub fn get(&self) -> Option<String> {
        self.area().get(&self.full_name())
    }

    pub fn set(&self, value: &str) {
        self.write(&|| value.to_owned());
    }

    /// Stores what `change` makes of the lines. Unlike `set_lines`, it keeps what making room has added to them.
    pub fn update_lines(&self, change: impl Fn(Vec<String>) -> Vec<String>) {
        self.write(&|| join_lines(&change(self.lines())));
    }

    /// The name of an item within its group.
    pub fn item_name(&self) -> &str {
        self.name.split_once('/').map_or("", |(_, item)| item)
    }

    pub fn remove(&self) {
        self.set("");
    }

    /// Unlike `remove`, it leaves a pupil's work on the server and on their other devices.
    pub fn remove_on_this_device(&self) {
        self.area().set(&self.full_name(), &String::new);
    }

    /// Whether it is work that the server lacks.
    pub fn is_unsent(&self) -> bool {
        UNSENT_WORK.item(&self.name).get().is_some()
    }

    /// Whether the value will be gone when the page closes, since storage is blocked or full.
    pub fn is_unstored(&self) -> bool {
        area::unstored(&self.full_name()).is_some()
    }

    /// A value that is a number, or else 0.
    pub fn count(&self) -> usize {
        self.get().and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// It never falls, so a tab that is behind cannot undo another's progress.
    pub fn raise_count_to(&self, count: usize) {
        self.set(&count.max(self.count()).to_string());
    }

    /// The items of a value that holds one a line, as text, so that one from a later version can be put back.
    pub fn lines(&self) -> Vec<String> {
        self.get().unwrap_or_default().lines().map(str::to_owned).collect()
    }

    pub fn set_lines(&self, lines: &[String]) {
        self.set(&join_lines(lines));
    }

    pub fn full_name(&self) -> String {
        let namespace = if self.scope == KeyScope::Device { String::new() } else { namespace::current() };
        format!("{}{}{VERSION_SUFFIX}", namespace::prefix_of(&namespace), self.name)
    }

    fn area(&self) -> StorageArea {
        if self.scope == KeyScope::Tab { StorageArea::Tab } else { StorageArea::Browser }
    }

    fn is_work(&self) -> bool {
        WORK.contains(&self.name.split('/').next().unwrap_or_default())
    }

    fn write(&self, value: &dyn Fn() -> String) {
        if !namespace::is_device() && self.is_work() && self.get().unwrap_or_default() != value() {
            UNSENT_WORK.item(&self.name).set(&now());
        }
        self.area().set(&self.full_name(), value);
    }
}

fn join_lines(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// Removes all that any version of this page has stored in this namespace, unless its name or value has one of these.
pub fn erase_unless_mentioning(kept: &[String]) {
    erase(StorageArea::Browser, kept);
}

/// Removes all that this page has stored for this tab.
pub fn erase_tab() {
    erase(StorageArea::Tab, &[]);
}

fn erase(area: StorageArea, kept: &[String]) {
    let prefix = namespace::prefix_of(&namespace::current());
    for name in area.keys().into_iter().filter(|name| name.starts_with(&prefix)) {
        let value = area.get(&name).unwrap_or_default();
        if !kept.iter().any(|text| name.contains(text) || value.contains(text)) {
            area.set(&name, &String::new);
        }
    }
}

impl KeyGroup {
    pub(super) const fn named(name: &'static str) -> Self {
        Self(name)
    }

    pub fn item(self, name: &str) -> StorageKey {
        StorageKey { name: format!("{}/{name}", self.0).into(), scope: KeyScope::Browser }
    }

    /// In no particular order.
    pub fn values(self) -> Vec<String> {
        self.keys().iter().filter_map(StorageKey::get).collect()
    }

    /// In no particular order.
    pub fn keys(self) -> Vec<StorageKey> {
        let unnamed = self.item("").full_name();
        let prefix = unnamed.strip_suffix(VERSION_SUFFIX).unwrap_or_default();
        let key = |full_name: &String| {
            Some(self.item(full_name.strip_prefix(prefix)?.strip_suffix(VERSION_SUFFIX)?))
        };
        StorageArea::Browser.keys().iter().filter_map(key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{namespace::within, *};
    use crate::platform::storage::{BOT, LESSONS, LOCAL_GAMES, MUTED, NAME, RECORD, RIVALS};

    #[test]
    fn no_namespace_sees_or_erases_another() {
        let fork = || LESSONS.item("fork");
        fork().set("1");
        MUTED.set("yes");
        within("ann", || {
            assert!(LESSONS.keys().is_empty() && MUTED.get().is_some());
            fork().set("2");
        });
        within("bob", || fork().set("3"));
        within("bob", || erase_unless_mentioning(&[]));
        assert_eq!((fork().count(), namespace::all()), (1, vec!["ann".to_owned()]));
        erase_unless_mentioning(&[]);
        assert_eq!(within("ann", || fork().count()), 2);
    }

    #[test]
    fn a_change_to_work_in_a_namespace_is_marked_as_unsent() {
        let write = || [BOT, LOCAL_GAMES.item("7"), NAME, RECORD, RIVALS].map(|key| key.set("new"));
        let unsent = || Vec::from_iter(UNSENT_WORK.keys().iter().map(|key| key.item_name().to_owned()));
        write();
        assert!(unsent().is_empty());
        within("ann", || {
            write();
            assert_eq!(unsent(), ["bot", "record", "rivals", "shelf/7"]);
            UNSENT_WORK.keys().iter().for_each(StorageKey::remove);
            write();
            LOCAL_GAMES.item("7").remove();
            assert_eq!(unsent(), ["shelf/7"]);
        });
        assert!(StorageKey::of_work("token").is_none());
    }
}
