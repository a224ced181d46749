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
