use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use tictactoe_shared::{
    AdaptiveOpponent, Budget, Level, Mark, Player, Position, Rules, Square, Start, Verdict,
    lessons::forced_win,
};

use crate::support::*;

fn choose(level: Level, position: &Position, rng: &mut impl rand::Rng) -> Option<Square> {
    level.choose(position, &mut Budget::of_steps(8_000), rng)
}

/// A game in which player 1 starts every other time.
fn game(rules: Rules, round: u64, mut levels: impl FnMut(Player) -> Level) -> Position {
    let rng = &mut rng(round);
    let start = Start { first: Player::BOTH[round as usize % 2], mark: Mark::X };
    play_out(Position::new(rules, start), |position| choose(levels(position.turn().player), position, rng))
}

/// The least and the greatest chance that `best` beats a random opponent, over every choice it is seen to make.
fn chances(position: &Position, best: Player, cache: &mut HashMap<Vec<String>, [f64; 2]>) -> [f64; 2] {
    if position.is_over() {
        assert_ne!(position.winner(), Some(best.other()), "best lost {:?}", position.moves());
        return [f64::from(position.winner().is_some()); 2];
    }
    if let Some(&range) = cache.get(&position.rows()) {
        return range;
    }
    let is_best = position.turn().player == best;
    let squares: BTreeSet<Square> = if is_best {
        (0..40).filter_map(|seed| choose(Level::Best, position, &mut rng(seed))).collect()
    } else {
        position.legal().collect()
    };
    let each: Vec<_> =
        squares.iter().map(|&square| chances(&position.after(square).unwrap(), best, cache)).collect();
    let side = |end: usize| each.iter().map(move |range| range[end]);
    let range = if is_best {
        [side(0).fold(1.0, f64::min), side(1).fold(0.0, f64::max)]
    } else {
        [0, 1].map(|end| side(end).sum::<f64>() / each.len() as f64)
    };
    *cache.entry(position.rows()).or_insert(range)
}

#[test]
fn best_never_loses_and_beats_random_play_as_often_as_is_possible() {
    for (best, expected) in [(Player::One, 191.0 / 192.0), (Player::Two, 866.0 / 945.0)] {
        let range = chances(&Position::new(Rules::CLASSIC, X_FIRST), best, &mut HashMap::new());
        assert!(range.iter().all(|chance| (chance - expected).abs() < 1e-12), "{range:?}");
    }
}

#[test]
fn best_takes_a_best_square_in_every_3x3_position() {
    for position in [Rules::CLASSIC, misere(3, 3, 3)].into_iter().flat_map(every_position) {
        assert!(
            choose(Level::Best, &position, &mut rng(1))
                .is_none_or(|square| analyse(&position).best.contains(&square))
        );
    }
}

#[test]
fn each_level_beats_the_one_below_and_varies_its_play() {
    for (rules, games) in [
        (Rules::CLASSIC, 300),
        (misere(3, 3, 3), 300),
        (grid(4, 4, 4), 40),
        (grid(9, 9, 5), 16),
        (Rules::Ultimate, 16),
    ] {
        for pair in Level::ALL.windows(2) {
            let games: Vec<_> =
                (0..games).map(|round| game(rules, round, |player| pair[1 - player.index()])).collect();
            let wins =
                Player::BOTH.map(|player| games.iter().filter(|game| game.winner() == Some(player)).count());
            assert!(wins[0] > 2 * wins[1] && wins[0] >= games.len() / 10, "{rules:?}, {pair:?}: {wins:?}");
            assert!(games.iter().map(Position::moves).collect::<HashSet<_>>().len() > 12);
        }
    }
}

#[test]
fn the_upper_levels_block_even_when_they_are_forked() {
    let squares = [1, 5, 9, 3, 7].map(|number| Rules::CLASSIC.square(number).unwrap());
    let forked = Position::from_moves(Rules::CLASSIC, X_FIRST, &squares).unwrap();
    for level in [Level::Sharp, Level::Best] {
        let chosen = (0..40).filter_map(|seed| choose(level, &forked, &mut rng(seed))).map(Square::number);
        assert_eq!(chosen.collect::<BTreeSet<_>>(), [4, 8].into());
    }
}

/// Whether the mover wins by threats alone, found by trying every square. Slow, and plainly right.
fn wins_by_fours(position: &Position, moves: u32) -> Vec<Square> {
    let wins_at_once = |position: &Position| {
        position.legal().any(|square| position.after(square).unwrap().winner().is_some())
    };
    let wins = |&square: &Square| {
        let next = position.after(square).unwrap();
        if next.is_over() || moves == 0 || wins_at_once(&next) {
            return next.winner().is_some();
        }
        // It is a threat if some reply loses at once. Then the replies that do not must lose later.
        let mut replies = next.legal().map(|reply| next.after(reply).unwrap());
        replies.by_ref().take(2).any(|after| wins_at_once(&after))
            && next
                .legal()
                .map(|reply| next.after(reply).unwrap())
                .all(|after| wins_at_once(&after) || !wins_by_fours(&after, moves - 1).is_empty())
    };
    position.legal().filter(wins).collect()
}

#[test]
fn best_never_misses_a_five_an_open_four_or_a_win_by_consecutive_fours() {
    let mut found = [0; 4];
    for seed in 0..40 {
        let mut position = casual_game(grid(8, 8, 5), seed);
        while position.undo().is_some() && position.moves().len() > 14 {
            let mut by_length = (0..4).map(|fours| (fours, wins_by_fours(&position, fours)));
            if let Some((fours, _)) = by_length.find(|(_, winning)| !winning.is_empty()) {
                let chosen = choose(Level::Best, &position, &mut rng(seed)).unwrap();
                assert!(
                    forced_win::begins_with(
                        &position,
                        chosen,
                        fours as u16 + 1,
                        &mut Budget::of_steps(u64::MAX)
                    ),
                    "{:#?}",
                    position.rows()
                );
                found[fours as usize] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count >= 3), "{found:?}");
}

#[test]
fn weak_and_middling_players_each_win_a_fair_share_against_match_me() {
    for player_level in [Level::Random, Level::Casual, Level::Sharp] {
        let (mut adaptive, mut wins, rng) = (AdaptiveOpponent::default(), 0, &mut rng(1));
        for round in 0..600 {
            let game = game(Rules::CLASSIC, round, |player| {
                if player == Player::One { player_level } else { adaptive.level(rng) }
            });
            let result =
                game.winner().map_or(Verdict::Draw, |winner| [Verdict::Win, Verdict::Loss][winner.index()]);
            wins += u32::from(result == Verdict::Win);
            adaptive = adaptive.after(result);
        }
        assert!((180..330).contains(&wins), "{player_level} won {wins} of 600");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn every_level_moves_legally_and_takes_a_win_on_any_board_and_budget(position in any_position(), steps in 0..2_000u64) {
        let wins = |square| position.after(square).unwrap().winner() == Some(position.turn().player);
        for &level in Level::ALL {
            let square = level.choose(&position, &mut Budget::of_steps(steps), &mut rng(steps));
            prop_assert_eq!(square.is_none(), position.is_over());
            prop_assert!(square.is_some_and(wins) == position.legal().any(wins) || level == Level::Random);
        }
    }
}
