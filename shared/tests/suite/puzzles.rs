use std::collections::HashSet;

use tictactoe_shared::{
    Budget, Position, Preset, Rules, Square,
    lessons::{DailyKind, Day, Difficulty, Exercise, Goal, MoveFeedback, Puzzle, forced_win},
};

/// 28 December 2026.
const MONDAY: i32 = 20_815;
const DAYS: i32 = 420;

/// Each day's first puzzle, or its second.
fn of_each_day(place: usize) -> Vec<Puzzle> {
    (MONDAY..MONDAY + DAYS).map(|day| Puzzle::of_day(Day(day)).unwrap()[place].clone()).collect()
}

fn daily() -> Vec<Puzzle> {
    of_each_day(0)
}

fn all() -> Vec<Puzzle> {
    let of_game = |game| Difficulty::ALL.map(|difficulty| Puzzle::for_practice(game, difficulty)).concat();
    [daily(), Preset::ALL.map(of_game).concat(), of_each_day(1)].concat()
}

/// Whether the learner can force a win with `moves` more moves, by the rules alone and with no pruning.
fn learner_wins(position: &Position, moves: u16) -> bool {
    let next = |square| position.after(square).unwrap();
    if position.is_over() {
        position.winner() == Some(Exercise::LEARNER.player)
    } else if position.turn() == Exercise::LEARNER {
        moves > 0 && position.legal().any(|square| learner_wins(&next(square), moves - 1))
    } else {
        position.legal().all(|square| learner_wins(&next(square), moves))
    }
}

#[test]
fn every_puzzle_is_proven_again_and_takes_its_whole_length_against_the_defence() {
    let puzzles = all();
    assert_eq!(puzzles.len(), 2 * 420 + 327);
    for puzzle in puzzles {
        let length = forced_win::length(&puzzle.position, puzzle.moves, &mut Budget::of_steps(u64::MAX));
        assert_eq!(length, Some(puzzle.moves), "{puzzle}");

        let (mut exercise, mut moves) = (puzzle.exercise(), 1);
        let last_reply = loop {
            let square = exercise.guide().unwrap().square;
            let response = exercise.respond(square).unwrap();
            exercise.position.play(square).unwrap();
            let MoveFeedback::GoesOn { reply, goal } = response else { break response };
            exercise.position.play(reply).unwrap();
            (exercise.goal, moves) = (goal, moves + 1);
        };
        let MoveFeedback::Solved { reply } = last_reply else { panic!("{puzzle}") };
        reply.inspect(|&reply| exercise.position.play(reply).unwrap());
        assert_eq!(
            (exercise.position.winner(), moves),
            (Some(Exercise::LEARNER.player), puzzle.moves),
            "{puzzle}"
        );
    }
}

#[test]
fn exactly_the_moves_that_keep_the_win_are_accepted() {
    // As many as plain search gets through quickly.
    for (game, moves, count) in [
        (Preset::Classic, 2, 99),
        (Preset::Classic, 3, 99),
        (Preset::Misere, 2, 99),
        (Preset::Misere, 3, 99),
        (Preset::FourByFour, 3, 20),
        (Preset::FourByFour, 4, 3),
        (Preset::Ultimate, 3, 10),
        (Preset::FiveInARow, 2, 1),
    ] {
        for puzzle in daily().iter().filter(|puzzle| (puzzle.game, puzzle.moves) == (game, moves)).take(count)
        {
            for square in puzzle.position.legal() {
                let is_accepted =
                    !matches!(puzzle.exercise().respond(square).unwrap(), MoveFeedback::Missed { .. });
                let keeps_win = learner_wins(&puzzle.position.after(square).unwrap(), moves - 1);
                assert_eq!(is_accepted, keeps_win, "{square} in {puzzle}");
            }
        }
    }
}

#[test]
fn the_defence_is_the_longest_also_against_a_slower_win() {
    for puzzle in daily().iter().filter(|puzzle| puzzle.game.rules().size() == 9) {
        let exercise = Exercise { goal: Goal::Win { moves: 4 }, ..puzzle.exercise() };
        for square in puzzle.position.legal() {
            let Some(MoveFeedback::GoesOn { reply, .. }) = exercise.respond(square) else { continue };
            let next = puzzle.position.after(square).unwrap();
            let length =
                |reply: Square| (0..4).find(|&moves| learner_wins(&next.after(reply).unwrap(), moves));
            assert_eq!(length(reply), next.legal().map(length).max().unwrap(), "{square} in {puzzle}");
        }
    }
}

#[test]
fn no_board_comes_twice_and_every_day_has_a_small_puzzle_and_a_hard_one() {
    let boards: HashSet<_> = all().iter().map(|puzzle| (puzzle.game.id(), puzzle.position.rows())).collect();
    assert_eq!(boards.len(), all().len());
    for (first, second) in daily().iter().zip(of_each_day(1)) {
        assert_ne!(first.daily_kind(), second.daily_kind());
    }
}

#[test]
fn only_a_small_second_puzzle_is_another_turned_or_mirrored() {
    let turned = |rows: &Vec<Vec<char>>| -> Vec<Vec<char>> {
        (0..rows.len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
    };
    let mut seen: HashSet<(&str, Vec<Vec<char>>)> = HashSet::new();
    let small_second =
        Vec::from_iter(of_each_day(1).into_iter().filter(|it| it.daily_kind() == DailyKind::Small));
    for puzzle in all().into_iter().filter(|puzzle| !small_second.contains(puzzle)) {
        let rows: Vec<Vec<char>> = puzzle.position.rows().iter().map(|row| row.chars().collect()).collect();
        assert!(!seen.contains(&(puzzle.game.id(), rows.clone())), "{puzzle}");
        for start in [rows.iter().rev().cloned().collect(), rows] {
            let turns = std::iter::successors(Some(start), |rows| Some(turned(rows))).take(4);
            seen.extend(turns.map(|rows| (puzzle.game.id(), rows)));
        }
    }
}

#[test]
fn a_week_gets_harder_and_each_day_has_another_game() {
    let days = daily();
    for week in days.chunks(7) {
        assert_eq!(Vec::from_iter(week.iter().map(|puzzle| puzzle.moves)), [2, 2, 3, 3, 4, 4, 5]);
    }
    assert!(days.windows(2).all(|pair| pair[0].game != pair[1].game));
    assert!(Preset::ALL.iter().all(|&game| days[..7].iter().any(|puzzle| puzzle.game == game)));
}

#[test]
fn any_date_has_a_puzzle_and_a_released_date_keeps_its_own() {
    for (day, same_as) in [(MONDAY + DAYS, MONDAY), (MONDAY - 1, MONDAY + DAYS - 1), (0, 50 * DAYS)] {
        assert!(Puzzle::of_day(Day(day)).unwrap() == Puzzle::of_day(Day(same_as)).unwrap());
    }
    let checksum = |place| {
        let text = String::from_iter(of_each_day(place)[..420].iter().map(Puzzle::to_string));
        text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([0, 1].map(checksum), [2_948_997_338, 1_013_133_358]);
}

#[test]
fn every_game_has_practice_at_each_difficulty_that_it_can_hold() {
    for game in Preset::ALL {
        let has_some = Difficulty::ALL.map(|difficulty| !Puzzle::for_practice(game, difficulty).is_empty());
        assert_eq!(has_some, [true, true, game.rules().size() > Rules::CLASSIC.size()], "{game:?}");
    }
}
