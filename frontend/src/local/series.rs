//! Play again and Undo, which also move finished games into the history and back out of it.

use super::{game::LocalGame, stored_games};
use crate::game::ComputerOpponent;

/// Does nothing unless the game is over.
pub fn play_again(game: &mut LocalGame) {
    if game.save.is_over() {
        stored_games::put_from(game.series, &game.play_again());
    }
}

/// A finished game keeps the opponent that it was played against, so the new one begins the next game.
pub fn change_opponent(game: &mut LocalGame, opponent: ComputerOpponent) {
    play_again(game);
    game.set_opponent(opponent);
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
    use tictactoe_shared::Level;

    use super::*;
    use crate::{
        local::test_games::{X_WINS, against, two_players},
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
        assert_eq!(stored_boards(), ["XXXOO...."]);
    }

    #[test]
    fn another_level_after_the_end_leaves_the_finished_game_its_opponent_and_its_date() {
        let [casual, best] = [Level::Casual, Level::Best].map(ComputerOpponent::Level);
        let mut game = against(casual, X_WINS);
        stored_games::write(&game, "2001");
        let finished = || {
            let stored =
                stored_games::all().into_iter().find(|stored| stored.game().unwrap().counts()).unwrap();
            (stored.game().unwrap().opponent(), stored.timestamp)
        };
        change_opponent(&mut game, best);
        stored_games::put(&game);
        assert_eq!((game.opponent(), game.is_practice), (Some(best), false));
        assert_eq!(finished(), (Some(casual), "2001".to_owned()));

        stored_games::put(&take_back(&game).unwrap());
        assert_eq!(finished(), (Some(casual), "2001".to_owned()));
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
