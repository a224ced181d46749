use tictactoe_shared::{
    Player, Preset, Rules,
    engine::{Advice, Effort},
};

use super::{content::ReviewContent, evaluation::GameEvaluation};
use crate::{
    coach::cache::AdviceCache,
    game::{Perspective, Scene},
};

/// O throws away the draw, X the win, and O the draw again.
const THREE_MISTAKES: &str = "5 2 8 1 3 4 7";

struct TestReview {
    game: Scene,
    cache: AdviceCache,
    shows_values: bool,
    shows_better_line: bool,
}

impl TestReview {
    fn of(game: Scene) -> Self {
        Self { game, cache: AdviceCache::default(), shows_values: false, shows_better_line: false }
    }

    fn classic(moves: &str) -> Self {
        Self::of(Scene::after(Rules::CLASSIC, moves))
    }

    /// Reads the review at a move, once the engine has answered all that it asks there.
    fn at<T>(&mut self, number: usize, read: impl FnOnce(&ReviewContent) -> T) -> T {
        loop {
            let Self { ref game, ref cache, shows_values, shows_better_line } = *self;
            let evaluation = &GameEvaluation::of(game, cache);
            let content = ReviewContent { game, evaluation, cache, number, shows_values, shows_better_line };
            let Some(request) = content.request() else { return read(&content) };
            self.cache.insert(&request, Advice::of(&request.position, request.effort));
        }
    }

    fn remark(&mut self, number: usize) -> String {
        self.at(number, |content| content.remark().to_string())
    }

    /// What is written on a square, at a move.
    fn note(&mut self, number: usize, square: usize) -> String {
        self.at(number, |content| {
            content.picture().unwrap().cells[square - 1].note.clone().unwrap().words.to_string()
        })
    }
}

#[test]
fn the_summary_counts_the_mistakes_and_names_the_deciding_move() {
    for (moves, expected) in [
        (THREE_MISTAKES, "X made 1 mistake. O made 2 mistakes. Move 6 decided the game."),
        ("1 5 9 3 7 4 8", "X made no mistake. O made 1 mistake. Move 4 decided the game."),
        ("5 1 3 7 4 6 2 8 9", "The coach finds no mistake in this game."),
    ] {
        assert_eq!(TestReview::classic(moves).remark(0), expected);
    }
}

#[test]
fn passing_over_a_five_is_a_mistake() {
    let game = Scene::after(Preset::FiveInARow.rules(), "e8 e9 f8 g7 g8 h10 i8 j6 j8 k10 h8");
    let mut review = TestReview::of(game);
    assert!(review.remark(0).starts_with("X made 1 mistake."));
    assert_eq!(
        review.remark(9),
        "Move 9: X took square j8, and passed over a win in one move. Square h8 was better."
    );
    assert_eq!(review.remark(11), "Move 11: X took square h8, which gave nothing away.");
}

#[test]
fn a_game_that_was_lost_from_its_start_says_so() {
    let mut game = Scene::after(crate::test_support::grid(7, 6, 4), "d4 a1");
    while let Some(hint) = Advice::of(&game.position, Effort::Quick).hint {
        game.position.play(hint.square).unwrap();
    }
    let summary = TestReview::of(game).remark(0);
    assert!(summary.ends_with("O was lost from the start, since X can force a win."), "{summary}");
}

#[test]
fn given_moves_are_not_judged() {
    let mut review = TestReview::of(Scene { given: 3, ..Scene::after(Rules::CLASSIC, THREE_MISTAKES) });
    assert_eq!(review.at(3, |content| content.evaluation.mistakes()), [6]);
}

#[test]
fn each_move_gets_its_comment() {
    for (moves, number, expected) in [
        (THREE_MISTAKES, 1, "Move 1: X took square 5, which gave nothing away."),
        (THREE_MISTAKES, 3, "Move 3: X took square 8, which turned a win into a draw."),
        (THREE_MISTAKES, 6, "Move 6: O took square 4, which turned a draw into a loss. Square 7 was better."),
        ("1 5 9 3 7 4 8", 6, "Move 6: O took square 4, in a game that already looked lost."),
        ("1 4 2 5 9 6", 5, "Move 5: X took square 9, which turned a win into a loss. Square 3 was better."),
    ] {
        let remark = TestReview::classic(moves).remark(number);
        assert!(remark.starts_with(expected), "{remark}");
    }
}

#[test]
fn values_show_the_movers_choices_and_the_better_line_what_could_have_followed() {
    let mut review = TestReview { shows_values: true, ..TestReview::classic(THREE_MISTAKES) };
    assert_eq!([review.note(6, 4), review.note(6, 7)], ["Loss in 1", "Draw"]);
    review.shows_better_line = true;
    assert_eq!(review.remark(6), "In place of move 6, O could have begun this line: 7, 4, 6, 9.");
    assert_eq!(review.note(6, 4), "Step 2 of the better line");
}

#[test]
fn trying_again_begins_where_the_viewer_is_to_move() {
    let player_2 = Perspective::Player(Player::Two);
    for (viewer, number, plies) in [
        (Perspective::Both, 3, 2),
        (Perspective::Both, 0, 5),
        (player_2, 2, 1),
        (player_2, 3, 3),
        (player_2, 7, 5),
    ] {
        let mut review = TestReview::of(Scene { viewer, ..Scene::after(Rules::CLASSIC, THREE_MISTAKES) });
        assert_eq!(review.at(number, |content| content.retry_position().moves().len()), plies, "at {number}");
    }
}

#[test]
fn a_review_never_condemns_the_coachs_own_hint() {
    let opening = "112 82 98 84 83 68 96 100 116 128 97 99 111 52 36 69 114";
    let mut game = Scene::after(Preset::FiveInARow.rules(), opening);
    for _ in 0..2 {
        let hint = Advice::of(&game.position, Effort::Full).hint.unwrap();
        game.position.play(hint.square).unwrap();
    }
    let mut review = TestReview::of(game);
    for number in [18, 19] {
        let remark = review.remark(number);
        assert!(remark.ends_with("looked lost.") || remark.ends_with("away."), "{remark}");
    }
    let turning_point = review.at(0, |content| content.turning_point()).unwrap();
    assert!(review.remark(0).contains(&format!("ove {turning_point}")));
    let remark = review.remark(turning_point);
    assert!(remark.contains("turned around here") || remark.contains("was better"), "{remark}");
}
