//! Gives each game in the first release's single list a storage key of its own.

use super::{
    game::LocalGame,
    stored_games::{self, FindError, UNDATED},
};
use crate::platform::{json, storage::LEGACY_GAMES};

/// A game leaves the list only once it is stored anew. A tab with an older page may fill the list again.
pub fn migrate_legacy_games() {
    let mut lines = LEGACY_GAMES.lines();
    if lines.is_empty() {
        return;
    }
    let mut order = lines.len();
    lines.retain(|line| {
        order -= 1;
        !json::read(line).is_some_and(|game| migrate(&game, order))
    });
    LEGACY_GAMES.set_lines(&lines);
}

/// Says whether the game now has its own key. `order` is higher for a later game.
fn migrate(game: &LocalGame, order: usize) -> bool {
    match stored_games::find(game.series) {
        Ok(stored) if stored.progress() >= game.progress() => true,
        Err(FindError::Unreadable) => false,
        _ => {
            stored_games::write(game, &format!("{UNDATED}{}", 1_000 + order));
            !stored_games::key_of(game.series).is_unstored()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::fake_browser::{load_fixture, set_storage_full};

    fn stored_series() -> Vec<u32> {
        stored_games::all().iter().map(|stored| stored.game().unwrap().series).collect()
    }

    #[test]
    fn the_list_moves_whole_in_order_and_once() {
        load_fixture("browser-storage-1");
        let older = LEGACY_GAMES.lines().remove(0);
        let newer = older.replace(r#""series":7"#, r#""series":6"#);
        let from_later_version = r#"{"series":9,"save":{"format":99}}"#.to_owned();
        // The second time, a tab with the old page has put them back.
        for _visit in 0..2 {
            LEGACY_GAMES.set_lines(&[newer.clone(), from_later_version.clone(), older.clone()]);
            migrate_legacy_games();
            assert_eq!(stored_series(), [6, 7]);
            assert_eq!(stored_games::find(7).ok(), json::read(&older));
            assert_eq!(LEGACY_GAMES.lines().concat(), from_later_version);
        }
    }

    #[test]
    fn with_storage_full_the_list_stays_and_its_games_still_open() {
        load_fixture("browser-storage-1");
        let listed = LEGACY_GAMES.get();
        set_storage_full(true);
        migrate_legacy_games();
        assert_eq!((LEGACY_GAMES.get(), stored_series()), (listed, vec![7]));
    }
}
