//! The computer's speed, and how Match me settles. `docs/benchmarks.md` has the method and the figures.
//!
//! `cargo bench --bench engines -- match-me | speed | worst-case [FREE_SQUARES [SEED]]`
#![allow(clippy::unwrap_used, reason = "a benchmark that fails should stop")]

mod worst_case;

use std::{
    str::FromStr,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use tictactoe_shared::{
    AdaptiveOpponent, Analysis, Budget, Grid, Level, Player, Position, Rules, Square, Start, Verdict,
};

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("match-me") => adaptive(),
        Some("worst-case") => worst_case::run(argument(2).unwrap_or(16), argument(3).unwrap_or(1)),
        _ => speed(),
    }
}

fn argument<T: FromStr>(place: usize) -> Option<T> {
    std::env::args().nth(place)?.parse().ok()
}

fn grid(width: usize, height: usize, line: usize, misere: bool) -> Rules {
    Rules::Grid(Grid::new(width, height, line, misere).unwrap())
}

/// The move, and the steps that it took.
fn timed_move(level: Level, position: &Position, milliseconds: u64, rng: &mut Rng) -> (Option<Square>, u64) {
    let start = Instant::now();
    let elapsed = || start.elapsed();
    let mut budget = Budget::of_time(Duration::from_millis(milliseconds), &elapsed);
    (level.choose(position, &mut budget, rng), budget.steps())
}

/// Player 1's result. They start the even rounds.
fn game(
    rules: Rules,
    round: u64,
    milliseconds: u64,
    mut level: impl FnMut(Player, &mut Rng) -> Level,
) -> Verdict {
    let rng = &mut Rng::seed_from_u64(round);
    let mut position =
        Position::new(rules, Start { first: Player::BOTH[round as usize % 2], ..Start::X_FIRST });
    while let (Some(square), _) = timed_move(level(position.turn().player, rng), &position, milliseconds, rng)
    {
        position.play(square).unwrap();
    }
    position.winner().map_or(Verdict::Draw, |winner| [Verdict::Win, Verdict::Loss][winner.index()])
}

/// Wins, draws and losses.
fn count_results(results: impl Iterator<Item = Verdict>) -> [u32; 3] {
    results.fold([0; 3], |mut counts, result| {
        counts[2 - result as usize] += 1;
        counts
    })
}

fn adaptive() {
    println!("wins, draws and losses against Match me, over 2,000 classic games in a row");
    for &level in Level::ALL {
        let mut adaptive = AdaptiveOpponent::default();
        let results = (0..2_000).map(|round| {
            let result = game(Rules::CLASSIC, round, 20, |player, rng| {
                if player == Player::One { level } else { adaptive.level(rng) }
            });
            adaptive = adaptive.after(result);
            result
        });
        println!("{level}: {:?}", count_results(results));
    }
}

fn speed() {
    let rng = &mut Rng::seed_from_u64(1);
    for (name, rules) in [("Ultimate", Rules::Ultimate), ("Five in a row", grid(15, 15, 5, false))] {
        let mut steps =
            [0; 5].map(|_| timed_move(Level::Best, &Position::new(rules, Start::X_FIRST), 1_000, rng).1);
        steps.sort_unstable();
        println!("{name}: {} steps in a second from the empty board", steps[2]);
    }
    for (width, height, line) in [(3, 3, 3), (5, 3, 3), (5, 3, 4), (4, 4, 3), (4, 4, 4)] {
        for misere in [false, true] {
            let mut position = Position::new(grid(width, height, line, misere), Start::X_FIRST);
            let start = Instant::now();
            Analysis::of(&position, &mut Budget::of_steps(1), rng);
            let (solving, mut slowest) = (start.elapsed(), Duration::ZERO);
            while let (start, (Some(square), _)) =
                (Instant::now(), timed_move(Level::Best, &position, 1, rng))
            {
                slowest = slowest.max(start.elapsed());
                position.play(square).unwrap();
            }
            println!(
                "{width}×{height}, line {line}, misère {misere}: solved in {solving:.1?}; best's slowest move {slowest:.1?}"
            );
        }
    }
}
