//! Everything that the page keeps in the browser. A key holds the version of its value's format.

use std::cell::RefCell;

use leptos::prelude::window;

use super::platform::base_path;

/// The guest's token.
pub const TOKEN: Key = Key::in_browser("token");
/// The tokens that this browser had before, oldest first and separated by spaces.
pub const EARLIER_TOKENS: Key = Key::in_browser("earlier-tokens");
/// The player's name, as typed.
pub const NAME: Key = Key::in_browser("name");
/// The last choices under More games, as JSON.
pub const SETUP: Key = Key::in_browser("setup");
/// The computer that the player chose last: a level, or `match-me`.
pub const OPPONENT: Key = Key::in_browser("opponent");
/// How often Match me errs, as a JSON object whose keys are rules.
pub const RIVALS: Key = Key::in_browser("rivals");
/// Any text, while the sound is off.
pub const MUTED: Key = Key::in_browser("muted");
/// The saves that have not reached the server, as JSON, one a line.
pub const UNSENT_SAVES: Key = Key::in_browser("unsent-saves");
/// The recent games on this device, as JSON, one a line.
pub const GAMES: Key = Key::in_browser("games");
/// The token of the guest that this tab plays some games as, then those games' ids, separated by spaces.
pub const SECOND_GUEST: Key = Key::in_tab("second-guest");

#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    name: &'static str,
    is_for_tab: bool,
}

thread_local! {
    /// Stands in, until the page closes, where storage is blocked or full.
    static UNSTORED: RefCell<Vec<(Key, String)>> = const { RefCell::new(Vec::new()) };
}

impl Key {
    const fn in_browser(name: &'static str) -> Self {
        Self { name, is_for_tab: false }
    }

    const fn in_tab(name: &'static str) -> Self {
        Self { name, is_for_tab: true }
    }

    /// `None` if nothing, or empty text, is stored.
    pub fn get(self) -> Option<String> {
        let unstored = UNSTORED.with_borrow(|values| {
            values.iter().find(|(key, _)| *key == self).map(|(_, value)| value.clone())
        });
        unstored.or_else(|| self.area()?.get_item(&self.full_name()).ok()?).filter(|value| !value.is_empty())
    }

    /// Says whether the value will outlast the page.
    pub fn set(self, value: &str) -> bool {
        let is_stored = self.area().is_some_and(|area| area.set_item(&self.full_name(), value).is_ok());
        UNSTORED.with_borrow_mut(|values| {
            values.retain(|(key, _)| *key != self);
            values.extend((!is_stored).then(|| (self, value.to_owned())));
        });
        is_stored
    }

    /// The items of a value that holds one a line, as text, so that one from a later version can be put back.
    pub fn lines(self) -> Vec<String> {
        self.get().unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// Says whether the lines will outlast the page.
    pub fn set_lines(self, lines: &[String]) -> bool {
        self.set(&lines.iter().flat_map(|line| [line, "\n"]).collect::<String>())
    }

    fn area(self) -> Option<web_sys::Storage> {
        if self.is_for_tab { window().session_storage() } else { window().local_storage() }.ok()?
    }

    /// Holds the base path, since two servers may share a host under different ones.
    fn full_name(self) -> String {
        format!("tictactoe:{}:{}:1", base_path(), self.name)
    }
}
