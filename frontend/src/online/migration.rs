//! Brings the unsent moves that an earlier release kept in the tab to where every tab finds them.

use crate::{
    api::identity::ActingGuest,
    platform::storage::{LEGACY_MOVES, UNSENT_MOVES},
};

pub fn migrate_legacy_moves() {
    for line in LEGACY_MOVES.lines() {
        let id = line.split(' ').next().unwrap_or_default();
        if let Some(token) = ActingGuest::in_game(id).token() {
            UNSENT_MOVES.item(id).set(&format!("{line} {token}"));
        }
    }
    LEGACY_MOVES.remove();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::storage::{SECOND_GUEST, TOKEN};

    #[test]
    fn each_move_gets_the_token_of_the_seat_that_made_it() {
        TOKEN.set("main");
        SECOND_GUEST.set("second B");
        LEGACY_MOVES.set("A 5 0 0\nB 1 1 0\n");
        migrate_legacy_moves();
        assert_eq!(UNSENT_MOVES.values(), ["A 5 0 0 main", "B 1 1 0 second"]);
        assert_eq!(LEGACY_MOVES.get(), None);
    }
}
