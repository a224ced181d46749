use std::collections::HashSet;

use tictactoe_shared::{Analysis, Budget, FairStart, Position, symmetry::canonical_pattern};

use crate::support::*;

fn opening(number: u32) -> Position {
    FairStart::new(2 * number).position(X_FIRST)
}

#[test]
fn each_opening_comes_twice_in_a_row_and_the_starter_is_to_move() {
    for seed in (0..1_100).chain([u32::MAX - 1, u32::MAX]) {
        let games = [0, 1, 2].map(|later| FairStart::new(seed).after(later));
        assert_eq!(games.map(FairStart::is_swap), [false, true, false]);
        let [first, second, third] = games.map(|game| game.position(X_FIRST));
        assert!(first == second && canonical_pattern(&second) != canonical_pattern(&third));
        assert_eq!((first.moves().len(), first.turn().player), (4, X_FIRST.first));
    }
}

#[test]
fn there_are_64_openings_each_turned_every_way() {
    let positions = Vec::from_iter((0..512).map(opening));
    assert_eq!(positions.iter().map(canonical_pattern).collect::<HashSet<_>>().len(), 64);
    assert!(positions.iter().map(Position::cells).collect::<HashSet<_>>().len() > 480);
}

#[test]
fn the_coach_finds_every_opening_even_and_the_empty_board_not() {
    let chance = |position: &Position| {
        let analysis = Analysis::of(position, &mut Budget::of_steps(10_000), &mut rng(1));
        analysis.value_of(analysis.best[0]).unwrap().estimate.unwrap()
    };
    // So short a search strays further than the one that chose them.
    let chances = Vec::from_iter((0..64).map(|number| chance(&opening(number))));
    assert!(chances.iter().filter(|&chance| (0.35..0.65).contains(chance)).count() >= 60, "{chances:?}");
    assert!((0.47..0.53).contains(&(chances.iter().sum::<f32>() / 64.0)), "{chances:?}");
    assert!(chance(&Position::new(grid(15, 15, 5), X_FIRST)) > 0.7);
}
