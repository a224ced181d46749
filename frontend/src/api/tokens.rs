//! The guests that this browser holds a token for: the current one, and those that it can switch back to.

use crate::{
    game::{my_name, remove_name},
    platform::{
        json,
        storage::{EARLIER_NAMES, EARLIER_TOKENS, KNOWN_SAVES, NAME, TOKEN, UNSENT_MOVES},
    },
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

/// Becomes that guest, under the name that it had here before, if any.
///
/// Gives false, and changes nothing, if storage has no room to keep the current guest's token.
pub fn switch_to(token: &str) -> bool {
    if let Some(current) = current() {
        keep_as_earlier(&current);
        if EARLIER_TOKENS.is_unstored() && !TOKEN.is_unstored() {
            drop_from_earlier(&current);
            return false;
        }
    }
    TOKEN.set(token);
    if let Some(name) = EARLIER_NAMES.item(token).get().and_then(|name| json::read::<String>(&name)) {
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

/// Removes a token from this browser, with its guest's name, saves and unsent moves.
pub fn forget(token: &str) {
    if is_current(token) {
        TOKEN.remove();
        forget_name();
    }
    drop_from_earlier(token);
    KNOWN_SAVES.item(token).remove();
    for key in UNSENT_MOVES.keys() {
        if key.get().is_some_and(|unsent| unsent.ends_with(token)) {
            key.remove();
        }
    }
}

/// Removes the player's name from this browser, and from the games that it keeps.
pub fn forget_name() {
    if let Ok(Some(name)) = my_name() {
        remove_name(&name);
    }
    NAME.remove();
}

fn drop_from_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.retain(|other| other != token);
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).remove();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::fake_browser::set_storage_full;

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
