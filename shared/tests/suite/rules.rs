use std::collections::HashMap;

use serde_json::json;
use tictactoe_shared::{Outcome, PlayError, Player, Position, Rules, Start};

use crate::support::*;

fn results_of_every_game(rules: Rules) -> [u32; 3] {
    let mut results = [0; 3];
    walk(&mut Position::new(rules, X_FIRST), 9, &mut |position| {
        if position.is_over() {
            results[position.winner().map_or(2, Player::index)] += 1;
        }
    });
    results
}

#[test]
fn the_classic_tree_has_255_168_games() {
    let results = results_of_every_game(Rules::CLASSIC);
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!(results.iter().sum::<u32>(), 255_168);
}

#[test]
fn misere_swaps_the_winners() {
    assert_eq!(results_of_every_game(misere(3, 3, 3)), [77_904, 131_184, 46_080]);
}

#[test]
fn the_classic_tree_has_5_478_positions() {
    let positions = every_position(Rules::CLASSIC);
    let with_marks = |marks| positions.iter().filter(|position| position.moves().len() == marks).count();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(std::array::from_fn(with_marks), [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]);
    assert_eq!(positions.iter().map(|position| position.legal().count()).sum::<usize>(), 16_167);
}

#[test]
fn a_grid_that_is_not_square_has_its_known_open_positions() {
    assert_eq!(every_position(grid(4, 3, 3)).iter().filter(|position| !position.is_over()).count(), 79_563);
}

#[test]
fn ultimate_has_its_known_move_sequences() {
    let mut counts = [0; 6];
    walk(&mut Position::new(Rules::Ultimate, X_FIRST), 5, &mut |position| {
        counts[position.moves().len()] += 1
    });
    assert_eq!(counts, [1, 81, 720, 6_336, 55_080, 473_256]);
}

#[test]
fn a_win_on_the_ninth_move_shows_both_its_lines() {
    let position = played(Rules::CLASSIC, &[1, 2, 3, 4, 7, 6, 9, 8, 5]);
    assert_eq!(position.outcome(), Some(&Outcome::Win { winner: Player::One, line: vec![1, 3, 5, 7, 9] }));
}

#[test]
fn a_longer_line_wins_and_no_line_wraps_around_the_edge() {
    let long = played(grid(5, 3, 3), &[1, 6, 2, 7, 4, 14, 5, 15, 3]);
    assert_eq!(long.outcome(), Some(&Outcome::Win { winner: Player::One, line: vec![1, 2, 3, 4, 5] }));
    assert!(!played(grid(5, 3, 3), &[4, 11, 5, 12, 6]).is_over());
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let square = |number| Rules::Ultimate.square(number).unwrap();
    for (mut position, number, cause) in [
        (played(Rules::CLASSIC, &[5]), 5, PlayError::SquareTaken(square(5))),
        (played(Rules::CLASSIC, &[5]), 10, PlayError::NoSuchSquare { number: 10, squares: 9 }),
        (played(Rules::CLASSIC, &[1, 4, 2, 5, 3]), 9, PlayError::GameOver),
        (played(Rules::Ultimate, &[41]), 1, PlayError::WrongBoard(square(1))),
    ] {
        let before = position.clone();
        assert_eq!(position.play(square(number)), Err(cause));
        assert_eq!(position, before);
    }
}

#[test]
fn starter_and_mark_are_drawn_independently() {
    let rng = &mut rng(1);
    let mut counts = HashMap::new();
    for _ in 0..4_000 {
        *counts.entry(Start::draw(None, None, rng)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 4);
    assert!(counts.values().all(|count| (900..1_100).contains(count)), "{counts:?}");
}

#[test]
fn rules_have_defaults_and_name_what_is_wrong() {
    assert_eq!(Rules::from_json(&json!({})), Ok(Rules::CLASSIC));
    assert_eq!(Rules::from_json(&json!({"width": 19, "line": 19})), Ok(grid(19, 3, 19)));
    for (rules, cause) in [
        (json!({"width": 20}), "`width` must be from 3 to 19, not 20"),
        (json!({"height": -1}), "`height` must be a whole number"),
        (json!({"line": 4}), "`line` must be from 3 to 3"),
        (json!({"widht": 4}), "widht"),
        (json!({"kind": "ultimate", "misere": true}), "misere"),
        (json!({"kind": "cube"}), "`kind`"),
    ] {
        let refusal = Rules::from_json(&rules).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
