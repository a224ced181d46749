//! The guests that this browser holds a token for: the current one, and those that it can switch back to.

use crate::{
    game::{earlier_names, remove_names, replace_bot_name},
    platform::{
        json,
        storage::{
            BOT_GUEST, EARLIER_BOT_NAMES, EARLIER_NAMES, EARLIER_TOKENS, KNOWN_SAVES, NAME, TOKEN,
            UNSENT_MOVES,
        },
    },
    progress,
};

pub fn current() -> Option<String> {
    TOKEN.get()
}

pub fn is_current(token: &str) -> bool {
    current().as_deref() == Some(token)
}

/// Oldest first.
pub fn earlier() -> Vec<String> {
    EARLIER_TOKENS
        .get()
        .unwrap_or_default()
        .split(' ')
        .filter(|token| !token.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The name that an earlier guest had here, which may be empty.
pub fn earlier_name(token: &str) -> Option<String> {
    json::read(&EARLIER_NAMES.item(token).get()?)
}

/// For a browser whose storage has lost them all.
pub(super) fn restore(current: Option<String>, earlier: &[String]) {
    // Their names are lost, and must not be taken for the current guest's.
    earlier.iter().for_each(|token| EARLIER_NAMES.item(token).set(&json::write(&"")));
    EARLIER_TOKENS.set(&earlier.join(" "));
    TOKEN.set(&current.unwrap_or_default());
}

/// Becomes that guest, with the name and the progress that it had here before, if any.
///
/// Gives false, and changes nothing, if storage has no room to keep the current guest's token.
pub fn switch_to(token: &str) -> bool {
    if let Some(current) = current() {
        keep_as_earlier(&current);
        if EARLIER_TOKENS.is_unstored() && !TOKEN.is_unstored() {
            drop_from_earlier(&current);
            return false;
        }
        progress::set_aside(&current);
        EARLIER_BOT_NAMES.item(&current).set(&replace_bot_name("").unwrap_or_default());
    } else {
        progress::remember_without_guest();
    }
    TOKEN.set(token);
    progress::take_back(token);
    EARLIER_BOT_NAMES.item(token).get().inspect(|name| drop(replace_bot_name(name)));
    if let Some(name) = earlier_name(token) {
        NAME.set(&name);
    }
    drop_from_earlier(token);
    true
}

/// Stops being the current guest, but can switch back to it.
pub(super) fn deactivate() {
    if let Some(token) = current() {
        TOKEN.remove();
        keep_as_earlier(&token);
    }
}

/// A token is the only way to its guest's games and saves.
fn keep_as_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.push(token.to_owned());
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).set(&json::write(&NAME.get().unwrap_or_default()));
}

/// Removes a token from this browser, with its guest's name, progress, saves and unsent moves.
pub fn forget(token: &str) {
    let (was_current, name) = (is_current(token), earlier_name(token));
    drop_from_earlier(token);
    let mut others = earlier_names();
    if was_current {
        TOKEN.remove();
        NAME.remove();
        BOT_GUEST.remove();
        replace_bot_name("");
        progress::clear();
        // They may have had other names before, or loaded a save with one.
        remove_names(&|found| !others.iter().any(|other| other == found));
    } else if let Some(name) = name {
        others.extend(NAME.get());
        remove_names(&|found| found == name.trim() && !others.iter().any(|other| other.trim() == found));
    }
    KNOWN_SAVES.item(token).remove();
    for key in UNSENT_MOVES.keys() {
        if key.get().is_some_and(|unsent| unsent.ends_with(token)) {
            key.remove();
        }
    }
}

fn drop_from_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.retain(|other| other != token);
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).remove();
    EARLIER_BOT_NAMES.item(token).remove();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{
        fake_browser::set_storage_full,
        storage::{BOT, LESSONS},
    };

    fn sign_in(token: &str, name: &str) {
        assert!(switch_to(token));
        NAME.set(name);
    }

    #[test]
    fn switching_back_goes_round_every_guest_with_its_name() {
        [("a", "Ann"), ("b", ""), ("c", "Cy")].into_iter().for_each(|(token, name)| sign_in(token, name));
        for (token, name) in [("a", Some("Ann")), ("b", None), ("c", Some("Cy"))] {
            assert!(switch_to(&earlier()[0]));
            assert!(is_current(token));
            assert_eq!(NAME.get().as_deref(), name);
        }
    }

    #[test]
    fn progress_goes_to_the_first_guest_and_then_stays_with_its_own() {
        let steps = || LESSONS.item("fork").count();
        LESSONS.item("fork").set("2");
        sign_in("a", "Ann");
        assert_eq!(steps(), 2);
        sign_in("b", "Bob");
        assert_eq!(steps(), 0);
        assert!(switch_to("a"));
        assert_eq!(steps(), 2);
        forget("a");
        assert_eq!(steps(), 0);
    }

    #[test]
    fn a_bots_name_goes_with_its_guest() {
        BOT.set(r#"{"code": "kept"}"#);
        sign_in("owner", "Ann");
        replace_bot_name("Ann's bot");
        sign_in("visitor", "Bob");
        assert_eq!(replace_bot_name("Bob's bot").as_deref(), Some(""));
        assert!(switch_to("owner"));
        forget("visitor");
        assert_eq!(BOT.get().as_deref(), Some(r#"{"code":"kept","name":"Ann's bot"}"#));
        assert!(EARLIER_BOT_NAMES.values().is_empty());
    }

    #[test]
    fn full_storage_does_not_cost_the_browser_its_guest() {
        sign_in("a", "Ann");
        set_storage_full(true);
        assert!(!switch_to("b"));
        assert!(is_current("a") && earlier().is_empty());
    }

    #[test]
    fn a_forgotten_token_takes_only_its_own_name_and_saves_along() {
        sign_in("a", "Ann");
        sign_in("b", "Bob");
        KNOWN_SAVES.item("a").set("a save");
        forget("a");
        assert_eq!(
            [EARLIER_TOKENS, EARLIER_NAMES.item("a"), KNOWN_SAVES.item("a")].map(|key| key.get()),
            [None, None, None]
        );
        assert_eq!(NAME.get().as_deref(), Some("Bob"));
        forget("b");
        assert_eq!((current(), NAME.get()), (None, None));
    }
}
