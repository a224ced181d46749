use tictactoe_shared::{
    Idea, Position, Rules,
    coordinates::name_of,
    engine::{Advice, Effort},
};

use crate::support::*;

/// The hint's square and idea, and each line such as `own 1-9`.
fn drawn(position: &Position) -> (String, Idea, Vec<String>) {
    let Advice { hint, hint_lines, .. } = Advice::of(position, Effort::Full);
    let name = |square| name_of(position.rules(), square);
    let lines = hint_lines.iter().map(|line| {
        format!(
            "{} {}-{}",
            if line.is_own { "own" } else { "theirs" },
            name(line.ends[0]),
            name(line.ends[1])
        )
    });
    (name(hint.unwrap().square), hint.unwrap().idea, lines.collect())
}

#[test]
fn a_hint_shows_the_lines_that_it_is_about() {
    let five = grid(15, 15, 5);
    for (rules, moves, square, idea, lines) in [
        (Rules::CLASSIC, &[1, 4, 2, 5][..], "3", Idea::WinsNow, &["own 1-3"][..]),
        (Rules::CLASSIC, &[1, 5, 2], "3", Idea::Blocks, &["theirs 1-3"]),
        (Rules::CLASSIC, &[1, 2, 5, 9], "4", Idea::Forks, &["own 1-7", "own 4-6"]),
        (Rules::CLASSIC, &[1, 5, 9, 3], "7", Idea::Blocks, &["theirs 3-7", "own 1-7", "own 7-9"]),
        (Rules::CLASSIC, &[], "5", Idea::Quiet, &[]),
        (five, &[1, 31, 2, 32, 3, 33, 4], "e15", Idea::Blocks, &["theirs a15-e15"]),
    ] {
        let lines = lines.iter().map(|line| line.to_string()).collect();
        assert_eq!(drawn(&played(rules, moves)), (square.to_owned(), idea, lines), "{moves:?}");
    }
}

#[test]
fn every_idea_that_names_a_line_has_one_drawn() {
    let ultimate = (0..3).map(|seed| casual_game(Rules::Ultimate, seed)).map(|mut game| {
        game.undo();
        game
    });
    for position in
        every_position(Rules::CLASSIC).into_iter().chain(every_position(misere(3, 3, 3))).chain(ultimate)
    {
        let Advice { hint: Some(hint), hint_lines, .. } = Advice::of(&position, Effort::Quick) else {
            continue;
        };
        let least = match hint.idea {
            Idea::Quiet => 0,
            Idea::Forks | Idea::StopsFork => 2,
            Idea::WinsNow if position.rules() == Rules::Ultimate => 2,
            _ => 1,
        };
        assert!(hint_lines.len() >= least, "{hint:?} in {:?}", position.rows());
    }
}

#[test]
fn a_position_always_gets_the_same_advice_so_its_hint_is_never_a_mistake() {
    let moves = [112, 82, 98, 84, 83, 68, 96, 100, 116, 128, 97, 99, 111, 52, 36, 69, 114];
    for position in [played(grid(15, 15, 5), &moves), played(Rules::Ultimate, &[41, 31, 11, 32])] {
        let (in_play, in_review) = (Advice::of(&position, Effort::Full), Advice::of(&position, Effort::Full));
        assert_eq!(in_play, in_review);
        let hint = in_play.hint.unwrap().square;
        assert_eq!(in_review.analysis.mistake(hint), None);
        assert_eq!(in_review.shortlist(&position, 5)[0].square, hint);
    }
}

#[test]
fn the_shortlist_leaves_out_squares_that_lose() {
    let position = played(grid(15, 15, 5), &[1, 31, 2, 32, 3, 34, 4]);
    let shortlist = Advice::of(&position, Effort::Quick).shortlist(&position, 5);
    assert_eq!(Vec::from_iter(shortlist.iter().map(|value| value.square.number())), [5]);
}

#[test]
fn where_the_search_knows_nothing_the_advice_stays_near_the_play() {
    // 181 is `j10`, the centre, and 343 is a corner.
    for (line, moves) in [
        (6, &[181][..]),
        (6, &[]),
        (7, &[181, 162, 182, 163, 183]),
        (7, &[181, 343, 182]),
        (8, &[181, 163]),
        (19, &[181]),
    ] {
        let position = played(grid(19, 19, line), moves);
        let advice = Advice::of(&position, Effort::Full);
        assert!(advice.is_flat && advice.score() == 0.5, "line of {line}");
        assert_eq!(advice.analysis.best, [advice.hint.unwrap().square]);
        for value in advice.shortlist(&position, 5) {
            let place = [value.square.index() % 19, value.square.index() / 19];
            assert!(place.iter().all(|place| (6..=13).contains(place)), "{value:?}, line of {line}");
        }
    }
    assert!(!Advice::of(&played(grid(15, 15, 5), &[113]), Effort::Quick).is_flat);
}
