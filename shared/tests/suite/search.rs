//! The search on boards that are too large to solve.

use proptest::prelude::*;
use tictactoe_shared::{
    Analysis, Budget, FairStart, Level, Player, Position, Rules, Square, SquareValue, Verdict,
    engine::{
        Advice, Effort, Weights,
        training::{decided_in, search, search_with},
    },
    lessons::forced_win,
};

use crate::support::*;

fn best_value(position: &Position, steps: u64) -> SquareValue {
    let analysis = Analysis::of(position, &mut Budget::of_steps(steps), &mut rng(1));
    *analysis.value_of(analysis.best[0]).unwrap()
}

fn sharp_game(start: Position, seed: u64) -> Position {
    let rng = &mut rng(seed);
    play_out(start, |position| Level::Sharp.choose(position, &mut Budget::of_steps(0), rng))
}

/// The prover tries every defence, and shares neither its board nor its pruning with the grids' search.
#[test]
fn what_the_search_proves_the_prover_confirms() {
    for (rules, max_moves) in [
        (grid(9, 9, 5), 4),
        (grid(7, 6, 4), 4),
        (grid(9, 8, 6), 3),
        (grid(9, 3, 7), 3),
        (misere(5, 5, 3), 2),
        (Rules::Ultimate, 5),
    ] {
        let (mut confirmed, unlimited) = (0, &mut Budget::of_steps(u64::MAX));
        for seed in 0..6 {
            let rng = &mut rng(seed);
            let mut position = play_out(Position::new(rules, X_FIRST), |position| {
                let level = [Level::Random, Level::Casual][position.moves().len() % 2];
                level.choose_without_search(position, rng)
            });
            for _ in 0..7 {
                position.undo();
                let budget = &mut Budget::of_steps(500 << seed);
                for scored in search(&position, budget).rank(budget, rng).into_iter().take(6) {
                    let Some(moves) = decided_in(scored.score).map(|plies| plies.div_ceil(2)) else {
                        continue;
                    };
                    let is_confirmed = match scored.score {
                        _ if moves > max_moves => continue,
                        0.. => forced_win::begins_with(&position, scored.square, moves, unlimited),
                        _ => forced_win::length(&position.after(scored.square).unwrap(), moves, unlimited)
                            .is_some(),
                    };
                    assert!(is_confirmed, "{scored:?} in {rules:?}, {:?}", position.moves());
                    confirmed += 1;
                }
            }
        }
        assert!(confirmed >= 5, "{rules:?}: {confirmed}");
    }
}

#[test]
fn a_long_win_is_proven_and_then_won() {
    for start in [FairStart::new(0).position(X_FIRST), Position::new(Rules::Ultimate, X_FIRST)] {
        let is_long_win = |position: &Position| {
            let value = best_value(position, 30_000);
            value.value == Some(Verdict::Win) && value.plies >= Some(15) && value.at_most
        };
        let long_win = (0..20).find_map(|seed| {
            let mut position = sharp_game(start.clone(), seed);
            (0..14).find_map(|_| position.undo().and(is_long_win(&position).then(|| position.clone())))
        });
        let position = long_win.unwrap();
        let (winner, rng) = (position.turn().player, &mut rng(1));
        let end =
            play_out(position, |position| Level::Best.choose(position, &mut Budget::of_steps(60_000), rng));
        assert_eq!(end.winner(), Some(winner));
    }
}

#[test]
fn each_network_beats_the_heuristic_which_beats_casual() {
    // Six in a row is a draw unless one side is very weak.
    for (rules, min_lead) in
        [(grid(6, 6, 4), 6), (grid(15, 15, 5), 6), (grid(15, 15, 6), 0), (Rules::Ultimate, 6)]
    {
        let network = Weights::for_rules(rules).unwrap().network();
        let searched = |position: &Position, network, seed| {
            let budget = &mut Budget::of_steps(100);
            search_with(position, network, 100).best(30, budget, &mut rng(seed)).square
        };
        let lead_of = |upper_network, lower: &dyn Fn(&Position, u64) -> _| -> i32 {
            let lead_in = |seed: u64| {
                let upper = Player::BOTH[seed as usize % 2];
                let end = play_out(Position::new(rules, X_FIRST), |position| match position.turn().player {
                    _ if position.is_over() => None,
                    mover if mover == upper => Some(searched(position, upper_network, seed)),
                    _ => lower(position, seed),
                });
                end.winner().map_or(0, |winner| if winner == upper { 1 } else { -1 })
            };
            (0..12).map(lead_in).sum()
        };
        let leads = [
            lead_of(network, &|position, seed| Some(searched(position, None, seed))),
            lead_of(None, &|position, seed| Level::Casual.choose_without_search(position, &mut rng(seed))),
        ];
        assert!(leads[0] >= min_lead && leads[1] >= 3, "{rules:?}: {leads:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    /// The first gets there move by move, and the second starts there.
    #[test]
    fn a_position_is_judged_the_same_however_it_is_reached(position in any_position()) {
        prop_assume!(!position.is_over());
        let budget = || Budget::of_steps(200);
        let mut walked = search(&Position::new(position.rules(), position.start()), &budget());
        position.moves().iter().for_each(|&square| walked.play(square));
        let [walked, fresh] = [walked, search(&position, &budget())].map(|mut search| {
            let best = search.best(0, &mut budget(), &mut rng(1));
            (best.square, best.score)
        });
        prop_assert_eq!(walked, fresh);
    }
}

#[test]
fn a_lost_position_is_defended_near_the_threats() {
    let rules = grid(15, 15, 5);
    let is_near = |square: Square| {
        [square.index() / 15, square.index() % 15].iter().all(|place| (4..=11).contains(place))
    };
    for moves in [[113, 1, 129, 84, 127], [113, 1, 129, 84, 143]] {
        let moves = moves.map(|number| rules.square(number).unwrap());
        let position = Position::from_moves(rules, X_FIRST, &moves).unwrap();
        for steps in [150_000, 300_000] {
            let square = Level::Best.choose(&position, &mut Budget::of_steps(steps), &mut rng(1)).unwrap();
            assert!(is_near(square), "{square} after {steps} steps");
        }
        let advice = Advice::of(&position, Effort::Full);
        assert!(advice.analysis.is_lost());
        assert!(
            matches!(advice.analysis.best[..], [square] if is_near(square)),
            "{:?}",
            advice.analysis.best
        );
        assert!(advice.shortlist(&position, 5).iter().all(|value| is_near(value.square)));
    }
}

#[test]
fn a_file_of_another_size_is_not_taken_for_weights() {
    let refusal = Weights::Ultimate.install(b"<html>").unwrap_err();
    assert_eq!(refusal.to_string(), "it has 6 bytes, and this game's weights have 294898");
}
