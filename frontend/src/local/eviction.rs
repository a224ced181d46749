//! Makes room when the browser's storage is full, by deleting the oldest games.

use super::stored_games::{self, LocalGameStatus, StoredLocalGame};
use crate::{api::holder, platform::storage::EVICTED_GAMES};

/// The latest unfinished games always stay, since the player means to go on with them.
const UNFINISHED_KEPT: usize = 10;
/// Spares the next few moves another round of this, and leaves room for the record.
const SPARE_BYTES: usize = 1_000;

/// Deletes finished games before unfinished ones, and none unless that frees `bytes`. Gives their number.
///
/// `written_key` is the full name of the key that needs the room.
pub fn make_room(written_key: &str, bytes: usize) -> usize {
    let (unfinished, finished): (Vec<StoredLocalGame>, Vec<StoredLocalGame>) = (stored_games::all()
        .into_iter())
    .filter(|stored| stored.status != LocalGameStatus::Blank)
    .partition(|stored| stored.status == LocalGameStatus::UnderWay);
    let oldest_first = finished.iter().rev().chain(unfinished.iter().skip(UNFINISHED_KEPT).rev());
    let (mut evicted, mut freed) = (Vec::new(), 0);
    for stored in oldest_first {
        let is_enough =
            freed >= bytes + if stored.status == LocalGameStatus::UnderWay { 0 } else { SPARE_BYTES };
        if is_enough {
            break;
        }
        let Some(series) = stored.game().map(|game| game.series) else { continue };
        let key = stored_games::key_of(series);
        let is_unsent_work = holder::is_pupil() && key.is_unsent();
        if key.full_name() != written_key && !key.is_unstored() && !is_unsent_work {
            freed += stored.bytes();
            evicted.push(series);
        }
    }
    if freed < bytes {
        return 0;
    }
    for &series in &evicted {
        if holder::is_pupil() {
            stored_games::key_of(series).remove_on_this_device();
        } else {
            stored_games::delete(series);
        }
    }
    EVICTED_GAMES.set(&EVICTED_GAMES.count().saturating_add(evicted.len()).to_string());
    evicted.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        local::test_games::{X_WINS, two_players},
        platform::{
            fake_browser::limit_storage,
            storage::{self, BOT},
        },
    };

    /// Fills storage with these games, the oldest first.
    fn fill(games: &[&str]) -> Vec<u32> {
        let series =
            games.iter().map(|moves| two_players(moves)).inspect(stored_games::put).map(|game| game.series);
        let series = Vec::from_iter(series);
        limit_storage();
        storage::on_full(|key, bytes| _ = make_room(key, bytes));
        series
    }

    #[test]
    fn the_oldest_finished_games_go_first_and_the_latest_unfinished_ones_never() {
        let series = fill(&[["5"; 12].as_slice(), &[X_WINS; 6]].concat());
        let missing = || Vec::from_iter((0..18).filter(|&index| !stored_games::has(series[index])));
        BOT.set("code");
        assert_eq!((missing(), BOT.is_unstored(), EVICTED_GAMES.count()), (vec![12, 13, 14], false, 3));

        (0..20).for_each(|_| stored_games::put(&two_players("")));
        assert_eq!(missing(), [0, 1, 12, 13, 14, 15, 16, 17]);
    }

    #[test]
    fn a_pupil_loses_only_this_devices_copy_of_a_game_that_the_server_has() {
        storage::namespace::within("ann", || {
            storage::MEMBERSHIP.set("a pupil");
            let games = [(); 9].map(|()| two_players(X_WINS));
            games.iter().for_each(stored_games::put);
            let is_first =
                |unsent: &storage::StorageKey| unsent.item_name().ends_with(&games[0].series.to_string());
            storage::UNSENT_WORK
                .keys()
                .iter()
                .filter(|unsent| !is_first(unsent))
                .for_each(|unsent| unsent.remove());
            assert!(make_room("", 1) > 0);
            assert_eq!([0, 1].map(|index| stored_games::has(games[index].series)), [true, false]);
            assert_eq!(storage::UNSENT_WORK.keys().len(), 1);
        });
    }

    #[test]
    fn nothing_goes_for_what_would_not_fit_anyway() {
        let series = fill(&[X_WINS; 3]);
        BOT.set(&"x".repeat(10_000));
        assert!(BOT.is_unstored() && series.into_iter().all(stored_games::has));
    }
}
