//! Brings the first release's unsent saves into the outbox.

use rand::SeedableRng;
use tictactoe_shared::protocol::ID_LENGTH;

use super::change::{ChangeKind, SaveChange};
use crate::platform::{self, json, storage::LEGACY_SAVES};

/// Makes a change of each save in [`LEGACY_SAVES`]. One that cannot be read, or stored anew, stays there.
pub fn migrate_legacy_saves() {
    let mut lines = LEGACY_SAVES.lines();
    // The ids follow from the lines, so that two tabs which start together give each save the same one.
    let mut seed = 0_u64;
    lines.retain(|line| {
        seed = line.bytes().fold(seed, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        let Some(save) = json::read(line) else { return true };
        let change = SaveChange::new(
            platform::random_code(ID_LENGTH, SeedableRng::seed_from_u64(seed)),
            save,
            ChangeKind::Create,
        );
        change.store();
        let must_stay = change.key().is_unstored();
        if must_stay {
            change.key().remove();
        }
        must_stay
    });
    LEGACY_SAVES.set_lines(&lines);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::fake_browser::{load_fixture, set_storage_full};

    const LATER_SAVE: &str = r#"{"format":99}"#;

    #[test]
    fn each_save_is_migrated_once_however_many_tabs_find_it() {
        load_fixture("browser-storage-1");
        let line = LEGACY_SAVES.lines().concat();
        for _tab in 0..2 {
            LEGACY_SAVES.set_lines(&[line.clone(), LATER_SAVE.to_owned(), line.clone()]);
            migrate_legacy_saves();
            let names =
                Vec::from_iter(SaveChange::waiting().into_iter().map(|change| change.save.name.to_string()));
            assert_eq!(names, ["Unsent", "Unsent"]);
            assert_eq!(LEGACY_SAVES.lines(), [LATER_SAVE]);
        }
    }

    #[test]
    fn with_storage_full_the_saves_stay_where_they_are() {
        load_fixture("browser-storage-1");
        set_storage_full(true);
        migrate_legacy_saves();
        assert_eq!((LEGACY_SAVES.lines().len(), SaveChange::waiting().len()), (1, 0));
    }
}
