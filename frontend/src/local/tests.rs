//! A local game and its series.

use std::collections::HashSet;

use tictactoe_shared::{AdaptiveOpponent, Level, Mark, Player, Preset, Rules, Verdict};

use super::{
    game::LocalGame,
    record, stored_games,
    test_games::{DRAW, O_WINS, X_WINS, against, play, two_players},
};
use crate::{
    engine::ChosenMove,
    game::{self, ComputerOpponent, GameListItem, load_rival},
    platform::{fake_browser::load_fixture, storage},
};

const CASUAL: ComputerOpponent = ComputerOpponent::Level(Level::Casual);
const BEST: ComputerOpponent = ComputerOpponent::Level(Level::Best);
/// An opening lies near the centre, so the top and bottom rows are free.
const WIN_ALONG_THE_EDGE: &str = "1 211 2 212 3 213 4 214 5";

fn how_played(game: &LocalGame) -> String {
    GameListItem::of_local(game, None).how_played.unwrap().to_string()
}

fn board(game: &LocalGame) -> String {
    game.save.position.rows().concat()
}

#[test]
fn each_game_draws_its_starter_and_marks_anew() {
    let mut game = LocalGame::new(Rules::CLASSIC, None, None);
    let mut starts = HashSet::new();
    for _ in 0..40 {
        starts.insert(game.save.position.start());
        play(&mut game, X_WINS);
        game.play_again();
    }
    assert_eq!(starts.len(), 4);
}

#[test]
fn a_chosen_start_holds_for_the_whole_series() {
    let mut game = LocalGame::new(Preset::Misere.rules(), Some(Player::Two), Some(Mark::O));
    for _ in 0..10 {
        assert_eq!(game::status(&game.scene()).to_string(), "Player 2's turn (X)");
        play(&mut game, X_WINS);
        assert_eq!(game::status(&game.scene()).to_string(), "Player 1 wins!");
        game.play_again();
    }
}

#[test]
fn player_1_has_the_name_that_was_typed_for_online_games() {
    storage::NAME.set("Ann");
    assert_eq!(two_players("").save.players.map(|player| player.name.to_string()), ["Ann", "Player 2"]);
}

#[test]
fn the_score_counts_each_game_that_is_over_unless_its_end_is_undone() {
    let mut game = two_players("");
    for (moves, wins, draws) in [(X_WINS, [1, 0], 0), (DRAW, [1, 0], 1)] {
        play(&mut game, moves);
        assert_eq!((game.scene().score.wins, game.scene().score.draws), (wins, draws));
        game.play_again();
    }
    play(&mut game, O_WINS);
    assert_eq!(game.scene().score.wins, [1, 1]);
    game.undo();
    assert_eq!(game.scene().score.wins, [1, 0]);
}

#[test]
fn undo_returns_to_before_a_persons_last_move() {
    for (mut game, expected) in [
        (two_players("5 1"), "....X...."),
        (against(CASUAL, "5 1 9 3"), "O...X...."),
        (against(CASUAL, "5 1 9"), "O...X...."),
        (against(CASUAL, O_WINS), "OO.X....X"),
    ] {
        assert!(game.undo());
        assert_eq!(board(&game), expected);
    }
}

#[test]
fn undo_leaves_the_computers_first_move_and_the_given_moves() {
    let mut computer_began = LocalGame::new(Rules::CLASSIC, Some(Player::Two), None).against(CASUAL);
    play(&mut computer_began, "5");
    let mut set_up = two_players("5 1");
    set_up.save.given_moves = 2;
    assert!(!computer_began.undo() && !computer_began.is_under_way());
    assert!(!set_up.undo() && set_up.is_under_way());
}

#[test]
fn the_computer_moves_only_on_its_turn_and_never_after_the_end() {
    for (moves, level) in [("", None), ("5", Some(Level::Casual)), ("5 1", None), (X_WINS, None)] {
        assert_eq!(against(CASUAL, moves).level_to_move(), level, "{moves}");
    }
    assert_eq!(two_players("5").level_to_move(), None);
}

#[test]
fn match_me_errs_more_after_the_player_loses_and_an_undone_loss_counts_once() {
    let after_one_loss = AdaptiveOpponent::default().after(Verdict::Loss);
    let mut game = against(ComputerOpponent::MatchMe, O_WINS);
    assert_eq!(load_rival(Rules::CLASSIC), after_one_loss);
    game.undo();
    play(&mut game, "8 3");
    against(CASUAL, O_WINS);
    assert_eq!(load_rival(Rules::CLASSIC), after_one_loss);
    assert_eq!(load_rival(Rules::Ultimate), AdaptiveOpponent::default());
}

#[test]
fn a_game_in_which_the_computer_was_weakened_does_not_count_and_says_so() {
    let mut game = against(BEST, "1");
    game.play_for_computer(ChosenMove { square: Rules::CLASSIC.square(4).unwrap(), is_weakened: true });
    play(&mut game, "2 5 3");
    assert!(game.save.is_over() && record::counts().is_empty() && game.unrecorded_result().is_none());
    assert_eq!(how_played(&game), "Best, weakened");
    game.play_again();
    assert_eq!(how_played(&game), "Best");
}

#[test]
fn a_replay_is_marked_in_the_history() {
    assert_eq!(
        how_played(&against(CASUAL, O_WINS).branch(two_players("4 1").save.position)),
        "Casual · Practice"
    );
}

#[test]
fn a_game_is_practice_unless_it_is_played_whole_at_one_level() {
    let mut changed_level = against(CASUAL, "5 1");
    changed_level.set_opponent(BEST);
    let mut went_on = against(CASUAL, O_WINS);
    went_on.undo();
    let resumed = LocalGame::resume(against(CASUAL, "5 1").save);
    let branched = against(CASUAL, O_WINS).branch(two_players("4 1").save.position);
    assert!([changed_level, went_on, resumed, branched].iter().all(|game| game.is_practice));
}

#[test]
fn a_fair_start_cannot_be_undone_and_is_played_from_both_sides() {
    let swapped = |board: &str| board.replace('X', "x").replace('O', "X").replace('x', "O");
    let mut game = LocalGame::new(Preset::FiveInARow.rules(), None, None).with_fair_start();
    assert!(!game.undo() && !game.is_under_way());
    let [first, second, third] = [(); 3].map(|()| {
        let opening = board(&game);
        assert_eq!(opening.matches(['X', 'O']).count(), 4);
        play(&mut game, WIN_ALONG_THE_EDGE);
        game.play_again();
        opening
    });
    assert_eq!(second, swapped(&first));
    assert!(third != first && third != second);
}

#[test]
fn a_stored_fair_start_opens_whole() {
    load_fixture("browser-storage-1-fair-start");
    let mut game = stored_games::find(7).unwrap();
    play(&mut game, "211 2 212 3 213 4 214 5");
    assert_eq!(game.save.position.winner(), Some(Player::One));
    game.play_again();
    assert!(game.scene().is_fair_start);
    assert_eq!(game.save.position.moves().len(), 4);
}
