use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tictactoe_shared::{Analysis, Budget, Mark, Position, Rules, Square, Verdict};

use crate::support::*;

type MinimaxCache = HashMap<(Vec<Option<Mark>>, Option<Square>), (Verdict, u16)>;

/// A square's value by plain minimax over `Position`, which shares no code with the searches.
fn minimax(position: &Position, square: Square, cache: &mut MinimaxCache) -> (Verdict, u16) {
    let next = position.after(square).unwrap();
    if next.is_over() {
        let mover_won = next.winner().map(|winner| winner == position.turn().player);
        return (mover_won.map_or(Verdict::Draw, |won| if won { Verdict::Win } else { Verdict::Loss }), 1);
    }
    let key = (next.cells().to_vec(), (next.rules() == Rules::Ultimate).then_some(square));
    if let Some(&value) = cache.get(&key) {
        return value;
    }
    let replies = next.legal().map(|reply| minimax(&next, reply, cache));
    let (theirs, plies) = replies
        .max_by_key(|&(verdict, plies)| (verdict, if verdict == Verdict::Win { !plies } else { plies }))
        .unwrap();
    *cache.entry(key).or_insert(([Verdict::Win, Verdict::Draw, Verdict::Loss][theirs as usize], plies + 1))
}

fn values(analysis: &Analysis) -> Vec<(Verdict, u16)> {
    analysis.squares.iter().map(|square| (square.value.unwrap(), square.plies.unwrap())).collect()
}

#[test]
fn every_3x3_position_agrees_with_minimax() {
    for rules in [Rules::CLASSIC, misere(3, 3, 3)] {
        let cache = &mut MinimaxCache::new();
        for position in every_position(rules) {
            let analysis = analyse(&position);
            assert!(analysis.exact);
            assert_eq!(
                values(&analysis),
                position.legal().map(|square| minimax(&position, square, cache)).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn endgames_on_larger_grids_agree_with_minimax() {
    let mut verdicts = HashSet::new();
    for (seed, &(width, height, line)) in
        (0..60).zip([(4, 3, 3), (4, 4, 4), (4, 5, 4), (6, 3, 4)].iter().cycle())
    {
        for rules in [grid(width, height, line), misere(width, height, line)] {
            let mut position = casual_game(rules, seed);
            while position.is_over() || position.legal().count() < 7 + seed as usize % 3 {
                position.undo();
            }
            if position.legal().count() <= 9 {
                let cache = &mut MinimaxCache::new();
                let expected: Vec<_> =
                    position.legal().map(|square| minimax(&position, square, cache)).collect();
                assert_eq!(values(&analyse(&position)), expected, "{rules:?}, {:?}", position.rows());
                verdicts.extend(expected.iter().map(|&(verdict, _)| (rules.is_misere(), verdict as u8)));
            }
        }
    }
    assert_eq!(verdicts.len(), 6, "both kinds of game must show every verdict");
}

#[test]
fn empty_grids_have_their_published_values() {
    use Verdict::*;
    for ((width, height, line), plain, under_misere) in [
        ((3, 3, 3), (Draw, 9), (Draw, 9)),
        ((4, 3, 3), (Win, 7), (Loss, 11)),
        ((5, 3, 3), (Win, 7), (Loss, 15)),
        ((4, 4, 3), (Win, 5), (Loss, 15)),
        ((4, 3, 4), (Draw, 12), (Draw, 12)),
        ((4, 4, 4), (Draw, 16), (Draw, 16)),
    ] {
        for (rules, expected) in
            [(grid(width, height, line), plain), (misere(width, height, line), under_misere)]
        {
            let analysis =
                Analysis::of(&Position::new(rules, X_FIRST), &mut Budget::of_steps(1), &mut rng(1));
            assert!(analysis.exact);
            assert_eq!(values(&analysis)[analysis.best[0].index()], expected, "{rules:?}");
        }
    }
}

#[test]
fn ultimate_endgames_agree_with_minimax() {
    let mut checked = 0;
    for seed in 0..150 {
        let mut position = casual_game(Rules::Ultimate, seed);
        position.undo();
        position.undo();
        position.undo();
        let in_open_board = |index: usize| position.small_boards()[index / 27 * 3 + index % 9 / 3].is_none();
        if (0..81).filter(|&index| position.cells()[index].is_none() && in_open_board(index)).count() <= 9 {
            let cache = &mut MinimaxCache::new();
            for (square, found) in position.legal().zip(values(&analyse(&position))) {
                let expected = minimax(&position, square, cache);
                // Drawn lines differ in length here.
                assert!(
                    found == expected || [found.0, expected.0] == [Verdict::Draw; 2],
                    "{found:?}, not {expected:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn what_is_proven_on_a_larger_grid_agrees_with_the_solver_one_move_later() {
    let mut checked = 0;
    for (seed, rules) in
        (0..40).zip([grid(5, 5, 4), grid(6, 3, 3), grid(6, 4, 4), misere(5, 5, 3)].iter().cycle())
    {
        let mut position = casual_game(*rules, seed);
        while position.legal().count() < 17 {
            position.undo();
        }
        for proven in analyse(&position)
            .squares
            .iter()
            .filter(|square| position.legal().count() == 17 && square.plies > Some(1))
        {
            let next = analyse(&position.after(proven.square).unwrap());
            let reply = next.value_of(next.best[0]).unwrap();
            assert_eq!(2 - reply.value.unwrap() as u8, proven.value.unwrap() as u8);
            let (exact, reported) = (reply.plies.unwrap() + 1, proven.plies.unwrap());
            assert!(reported == exact || proven.at_most && reported > exact, "{proven:?}, not {exact}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn an_open_three_is_proven_a_win_and_the_rest_is_estimated() {
    let position = played(grid(15, 15, 5), &[112, 1, 113, 15, 114, 225]);
    let analysis = analyse(&position);
    assert_eq!(analysis.best.iter().map(|square| square.number()).collect::<Vec<_>>(), [111, 115]);
    assert_eq!(analysis.value_of(analysis.best[0]).unwrap().plies, Some(3));
    assert!(!analysis.exact);
}

#[test]
fn a_mistake_is_a_move_that_changes_the_outcome() {
    let position = played(Rules::CLASSIC, &[1]);
    let analysis = analyse(&position);
    for square in position.legal() {
        let change = analysis.mistake(square).map(|mistake| (mistake.from, mistake.to));
        assert_eq!(change, (square.number() != 5).then_some((Some(Verdict::Draw), Some(Verdict::Loss))));
    }
}

#[test]
fn passing_over_a_win_at_once_is_a_mistake_even_if_the_game_is_still_won() {
    let analysis = analyse(&played(Rules::CLASSIC, &[1, 2, 5, 3]));
    let change = |number| analysis.mistake(Rules::CLASSIC.square(number).unwrap()).map(|it| (it.from, it.to));
    assert_eq!([change(9), change(4)], [None, Some((Some(Verdict::Win), Some(Verdict::Win)))]);
}

#[test]
fn a_game_that_is_thrown_away_little_by_little_has_a_mistake() {
    let (rules, moves) = (grid(15, 15, 5), [113, 1, 114, 15, 128, 211]);
    let is_mistake = |ply: usize| {
        analyse(&played(rules, &moves[..ply])).mistake(rules.square(moves[ply]).unwrap()).is_some()
    };
    assert!([1, 3, 5].into_iter().any(is_mistake));
    assert!(!is_mistake(0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn every_legal_square_gets_a_value_or_an_estimate(position in any_position(), steps in 0..5_000u64) {
        let analysis = Analysis::of(&position, &mut Budget::of_steps(steps), &mut rng(1));
        prop_assert!(analysis.squares.iter().map(|value| value.square).eq(position.legal()));
        prop_assert_eq!(analysis.best.is_empty(), position.is_over());
        for value in &analysis.squares {
            prop_assert_eq!(value.value.is_none(), value.estimate.is_some_and(|estimate| 0.0 < estimate && estimate < 1.0));
            prop_assert_eq!(value.plies == Some(1), position.after(value.square).unwrap().is_over());
        }
    }
}
