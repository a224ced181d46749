//! Play again and Undo, which also move finished games into the history and back out of it.

use super::{game::LocalGame, stored_games};

/// Does nothing unless the game is over.
pub fn play_again(game: &mut LocalGame) {
    if game.save.is_over() {
        stored_games::put_from(game.series, &game.play_again());
    }
}

/// Undoes a move, or else Play again. A game that had ended stays in the history as it ended.
pub fn take_back(game: &LocalGame) -> Option<LocalGame> {
    let mut undone = game.clone();
    if !undone.undo() {
        return stored_games::take_previous(game);
    }
    if game.save.is_over() {
        stored_games::put_from(game.series, &game.detached());
    }
    Some(undone)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        local::test_games::{X_WINS, two_players},
        platform::fake_browser::load_fixture,
    };

    fn stored_boards() -> Vec<String> {
        stored_games::all()
            .iter()
            .map(|stored| stored.game().unwrap().save.position.rows().concat())
            .collect()
    }

    #[test]
    fn play_again_stores_the_finished_game_and_undo_brings_it_back() {
        let finished = two_players(X_WINS);
        let mut game = finished.clone();
        play_again(&mut game);
        assert_eq!(stored_boards(), ["XXXOO...."]);
        assert_eq!(game.progress(), (1, 0));

        assert_eq!(take_back(&game), Some(finished));
        assert!(stored_boards().is_empty());
    }

    #[test]
    fn undo_after_the_end_keeps_the_game_as_it_ended() {
        let undone = take_back(&two_players(X_WINS)).unwrap();
        assert_eq!(undone.save.position.rows().concat(), "XX.OO....");
        assert_eq!(stored_boards(), ["XXXOO...."]);
    }

    #[test]
    fn a_first_game_has_nothing_to_undo_and_an_unfinished_one_cannot_be_played_again() {
        assert_eq!(take_back(&two_players("")), None);
        let mut game = two_players("5");
        play_again(&mut game);
        assert_eq!(game.progress(), (0, 1));
    }

    #[test]
    fn a_stored_series_can_still_undo_play_again() {
        load_fixture("browser-storage-1-shelf");
        let previous = take_back(&stored_games::find(7).unwrap()).unwrap();
        assert_eq!((previous.series, previous.save.position.rows().concat().as_str()), (7, "XXXOO...."));
    }
}
